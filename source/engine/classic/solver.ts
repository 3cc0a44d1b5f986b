// Exact scores, from the book or from a series of the kernel's yes-or-no searches.

import {cellCountOf} from '../../rules/board.js';
import {standardRules} from '../../rules/rules.js';
import {winIn} from '../scores.js';
import type {Search} from '../search.js';
import type {Book} from './book.js';
import type {Kernel} from './kernel.js';
import {type Bitboards, play, winsAtOnce} from './position.js';

/** Every position must be of an unfinished game. */
export type Solver = {
	score(position: Bitboards): Search<number>;
	/** The score for the mover after playing `column`. */
	scoreColumn(position: Bitboards, column: number): Search<number>;
	/** Whether playing `column` scores at least `target`, which is cheaper to know than the score. */
	reaches(position: Bitboards, column: number, target: number): Search<boolean>;
};

/** A search for a win this quick costs next to nothing, and spares a long climb from 0. */
const quickWinMoves: number = 8;

/** Unlike `-score`, never gives -0. */
function negate(score: number): number {
	return 0 - score;
}

export function createSolver(kernel: Kernel, book?: Book): Solver {
	const stopped = kernel.stopped.value;

	// A stopped search starts again from the top, and the table carries it back to where it was.
	function* probe({mine, filled}: Bitboards, target: number): Search<number> {
		for (;;) {
			const bound = kernel.probe(mine, filled, target);
			if (bound !== stopped) return bound;
			yield;
		}
	}

	// MTD(f): each search moves one bound, and the next target lies just beyond it.
	function* score(position: Bitboards): Search<number> {
		const known = book?.scoreOf(position);
		if (known !== undefined) return known;

		let upper = winIn(1, standardRules, position.discs);
		let lower = -upper;
		function* narrow(wanted: number): Search<number> {
			const target = Math.min(Math.max(wanted, lower + 1), upper);
			const bound = yield* probe(position, target);
			if (bound >= target) lower = bound;
			else upper = bound;
			return bound;
		}

		const quickWin = winIn(quickWinMoves, standardRules, position.discs);
		for (const target of quickWin > 2 ? [quickWin, 1 - quickWin] : []) {
			if (lower < target && target <= upper) yield* narrow(target);
		}

		// Start by asking whether the first player wins.
		let next = 1 - (position.discs % 2);
		while (lower < upper) next = yield* narrow(next);
		return lower;
	}

	function scoreIfOver(position: Bitboards, column: number): number | undefined {
		if (winsAtOnce(position, column)) return winIn(1, standardRules, position.discs);
		return position.discs + 1 === cellCountOf(standardRules) ? 0 : undefined;
	}

	return {
		score,

		*scoreColumn(position, column) {
			return scoreIfOver(position, column) ?? negate(yield* score(play(position, column)));
		},

		*reaches(position, column, target) {
			const final = scoreIfOver(position, column);
			if (final !== undefined) return final >= target;
			const child = play(position, column);
			return -(book?.scoreOf(child) ?? (yield* probe(child, 1 - target))) >= target;
		},
	};
}
