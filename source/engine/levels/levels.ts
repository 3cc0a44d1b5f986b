import type {LevelName} from '../../rules/players.js';

/** How a level plays. Distances are in one player's moves, and within them it makes no mistake. */
export type Level = {
	/** It finds any forced win this long. */
	readonly attack: number;
	/** It avoids any forced loss this long. */
	readonly defence: number;
	/** The chance that it fails to see a line that the opponent is about to complete. */
	readonly overlooks: {readonly straight: number; readonly diagonal: number};
	/** Among moves that it cannot tell apart: 0 picks any, and more favours the better-looking. */
	readonly care: number;
	/** On a board other than 7×6, it sees no further than it can in so many nodes. */
	readonly nodes: number;
};

const nothing: Level['overlooks'] = {straight: 0, diagonal: 0};

/** Master and perfect have no entry: they see as far as they can. */
export const levels: Readonly<Record<Exclude<LevelName, 'master' | 'perfect'>, Level>> = {
	beginner: {
		attack: 1,
		defence: 0,
		overlooks: {straight: 0.36, diagonal: 0.7},
		care: 1,
		nodes: 1000,
	},
	casual: {attack: 1, defence: 1, overlooks: nothing, care: 1, nodes: 1000},
	club: {attack: 3, defence: 2, overlooks: nothing, care: 2, nodes: 10_000},
	strong: {attack: 5, defence: 5, overlooks: nothing, care: 3, nodes: 200_000},
	expert: {attack: 10, defence: 10, overlooks: nothing, care: 4, nodes: 800_000},
};
