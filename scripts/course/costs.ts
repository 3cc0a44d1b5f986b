// What the search makes small, in moves to remember.

import {isSameMove} from '../../source/course/position-id.js';
import type {Moves} from '../../source/rules/game.js';
import {taughtColumn} from './taught.js';

/** Without these, the search would shorten the course by ending more of it where nobody could find the win. */
export const costs = {
	/** For each threat beyond those of a short chain. */
	longerChain: 0.01,
	plan: 0.01,
	trap: 0.06,
	/** For each threat that must be made first. */
	lead: 0.03,
	pair: 0.06,
	/** For a plan whose picture also shows a four of the defender's. */
	unclear: 0.1,
} as const;

export const threatsInShortChain: number = 3;

const knownMove: number = 0.8;
const changedMove: number = 0.5;

/** For teaching another move than the one that people have learnt. */
export function costOfChange(moves: Moves, column: number): number {
	const taught = taughtColumn(moves);
	return taught === undefined || isSameMove(moves, column, taught) ? 0 : changedMove;
}

export function costToRemember(moves: Moves, column: number): number {
	if (taughtColumn(moves) === undefined) return 1;
	const change = costOfChange(moves, column);
	return change > 0 ? 1 + change : knownMove;
}
