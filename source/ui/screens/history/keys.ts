import type {Binding} from '../../shell/bindings.js';

export type HistoryControls = {
	/** Undefined while no game is chosen. */
	readonly review: (() => void) | undefined;
	/** Undefined unless the chosen game can go on. */
	readonly resume: (() => void) | undefined;
	/** What takes the screen next, in a window where the record and the games take turns. */
	readonly otherPart: 'record' | 'games' | undefined;
	readonly swap: () => void;
};

export const historyKeys: readonly Binding<HistoryControls>[] = [
	{
		keys: ['enter'],
		help: 'resume an unfinished game, or review a finished one',
		label: ({resume}) => (resume ? 'resume' : 'review'),
		when: ({review}) => review !== undefined,
		run: ({resume, review}) => (resume ?? review)?.(),
	},
	{
		keys: ['r'],
		help: 'in a low window, swap the games and the record',
		label: ({otherPart}) => otherPart,
		run: ({swap}) => swap(),
	},
	{
		keys: ['v'],
		help: 'review the game',
		label: ({resume}) => resume && 'review',
		run: ({review}) => review?.(),
	},
];
