import type {Binding} from '../../shell/bindings.js';

type PageControls = {readonly next: () => void; readonly back: (() => void) | undefined};

export const pageKeys: readonly Binding<PageControls>[] = [
	{keys: ['enter', ' ', 'right', 'l'], help: 'go on', label: 'next', run: ({next}) => next()},
	{
		keys: ['left', 'h'],
		help: 'the page before',
		isAllowed: ({back}) => back !== undefined,
		run: ({back}) => back?.(),
	},
];

type EndControls = Readonly<Record<'next' | 'playOut' | 'analyse', (() => void) | undefined>>;

/** For an exercise that is over. */
export const endKeys: readonly Binding<EndControls>[] = [
	{keys: ['enter', ' ', 'n'], help: 'go on', label: 'next', run: ({next}) => next?.()},
	{
		keys: ['c'],
		help: 'play it out, against the computer',
		label: 'play on',
		isAllowed: ({playOut}) => playOut !== undefined,
		run: ({playOut}) => playOut?.(),
	},
	{
		keys: ['a'],
		help: 'analyse it',
		label: 'analyse',
		isAllowed: ({analyse}) => analyse !== undefined,
		run: ({analyse}) => analyse?.(),
	},
];
