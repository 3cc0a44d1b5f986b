import type {Binding} from '../../shell/bindings.js';

/** For a puzzle that is over. */
export type PuzzleControls = {
	readonly next: () => void;
	readonly playOut: (() => void) | undefined;
	readonly analyse: () => void;
};

export const puzzleKeys: readonly Binding<PuzzleControls>[] = [
	{
		keys: ['enter', 'n'],
		help: 'the next puzzle',
		label: 'next',
		run: ({next}) => next(),
	},
	{
		keys: ['c'],
		help: 'play it out, against the computer',
		label: 'play on',
		isAllowed: ({playOut}) => playOut !== undefined,
		run: ({playOut}) => playOut?.(),
	},
	{keys: ['a'], help: 'analyse it', label: 'analyse', run: ({analyse}) => analyse()},
];
