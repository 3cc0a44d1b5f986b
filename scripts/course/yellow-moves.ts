// Which move Yellow's course plays in one position.

import {positionOf} from '../../source/engine/classic/position.js';
import type {Solver} from '../../source/engine/classic/solver.js';
import {taughtMethods} from '../../source/engine/prover.js';
import {finish} from '../../source/engine/search.js';
import type {Moves} from '../../source/rules/game.js';
import {findEnding, safeColumns, winInOne} from './endings.js';
import type {Answer} from './replies.js';

/** The mover's result, as 1, 0 or -1, and the safe columns that keep it. */
function keepersOf(solver: Solver, moves: Moves): {result: number; columns: readonly number[]} {
	const position = positionOf(moves);
	const safe = safeColumns(moves);
	for (const result of [1, 0]) {
		const columns = safe.filter(column => finish(solver.reaches(position, column, result)));
		if (columns.length > 0) return {result, columns};
	}

	return {result: -1, columns: safe};
}

/** A move that needs no remembering: it is forced, or starts a proof. */
export function evidentAnswer(solver: Solver, moves: Moves): Answer | undefined {
	const safe = safeColumns(moves);
	const forced = winInOne(moves) ?? (safe.length === 1 ? safe[0] : undefined);
	if (forced !== undefined) return {column: forced, kind: 'forced'};

	const {result, columns} = keepersOf(solver, moves);
	if (result < 0) return undefined;
	return findEnding(moves, taughtMethods[result > 0 ? 'win' : 'draw'], columns);
}

/** Red's replies that worsen Red's result. Overlooking a four is too rare an error to count. */
function countErrors(solver: Solver, moves: Moves): number {
	return safeColumns(moves).length - keepersOf(solver, moves).columns.length;
}

/**
 * In a won position, the quickest win. In any other, the move that keeps the result and leaves Red
 * the most ways to go wrong, but not one that allows a sequence if that can be helped.
 */
export function columnToRemember(solver: Solver, moves: Moves): number {
	const {result, columns} = keepersOf(solver, moves);
	const [best] = columns
		.map(column => {
			const after = [...moves, column];
			return {
				column,
				allowsSequence: findEnding(after, ['sequence'], safeColumns(after)) ? 1 : 0,
				errors: result > 0 ? 0 : countErrors(solver, after),
				score: finish(solver.scoreColumn(positionOf(moves), column)),
			};
		})
		.sort(
			(a, b) => a.allowsSequence - b.allowsSequence || b.errors - a.errors || b.score - a.score,
		);
	if (!best) throw new Error('Every column loses at once.');
	return best.column;
}
