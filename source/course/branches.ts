import type {Moves} from '../rules/game.js';
import type {CourseRow} from './row.js';

/** A game after one of the opponent's replies, and the chance of that reply. */
export type Branch = {readonly moves: Moves; readonly chance: number};

function branchesAfter(moves: Moves, weights: readonly number[]): Branch[] {
	const total = weights.reduce((sum, weight) => sum + weight, 0);
	return weights.flatMap((weight, reply) =>
		weight > 0 ? [{moves: [...moves, reply], chance: weight / total}] : [],
	);
}

/** Where a course begins: on the empty board, or after each of Red's first moves. */
export function firstBranches(firstReplies: readonly number[]): Branch[] {
	return firstReplies.length > 0 ? branchesAfter([], firstReplies) : [{moves: [], chance: 1}];
}

export function branchesOf(row: Pick<CourseRow, 'moves' | 'column' | 'replies'>): Branch[] {
	return branchesAfter([...row.moves, row.column], row.replies);
}
