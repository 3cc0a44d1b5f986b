// Exact scores, from the book or from a series of the kernel's yes-or-no searches.

import {cellCountOf} from '../../rules/board.js';
import {standardRules} from '../../rules/rules.js';
import {narrowToScore} from '../narrowing.js';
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

	function* score(position: Bitboards): Search<number> {
		const known = book?.scoreOf(position);
		return (
			known ??
			(yield* narrowToScore(target => probe(position, target), standardRules, position.discs))
		);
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
