import type {Binding} from '../../shell/bindings.js';

export type HistoryControls = {
	/** Undefined while no game is chosen. */
	readonly review: (() => void) | undefined;
	/** Undefined unless the chosen game is unfinished. */
	readonly resume: (() => void) | undefined;
	/** Undefined unless it is finished, and its match is not. */
	readonly carryOn: (() => void) | undefined;
	/** What takes the screen next, in a window where its parts take turns. */
	readonly nextPart: string | undefined;
	readonly showNextPart: () => void;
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
		help: 'if the window is small, switch between the games, the board and your record',
		label: ({nextPart}) => nextPart,
		run: ({showNextPart}) => showNextPart(),
	},
	{
		keys: ['v'],
		help: 'review the game',
		label: ({resume}) => resume && 'review',
		run: ({review}) => review?.(),
	},
	{
		keys: ['c'],
		help: 'play the next game of this match',
		label: 'carry on',
		when: ({carryOn}) => carryOn !== undefined,
		run: ({carryOn}) => carryOn?.(),
	},
];
