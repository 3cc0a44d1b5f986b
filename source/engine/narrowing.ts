// Finds a score from a series of yes-or-no searches, each of which moves one bound on it.
import {cellCountOf} from '../rules/board.js';
import type {Rules} from '../rules/rules.js';
import {winIn} from './scores.js';
import type {Search} from './search.js';

/** A result of `target` or more is a lower bound on the score, and any other an upper bound. */
export type Probe = (target: number) => Search<number>;

/** A search for a win this quick costs next to nothing, and spares a long climb from 0. */
const quickWinMoves: number = 8;

/** MTD(f): each target lies just beyond the last bound. */
export function* narrowToScore(probe: Probe, rules: Rules, discs: number): Search<number> {
	let upper = winIn(1, rules, discs);
	let lower = -upper;
	function* narrow(wanted: number): Search<number> {
		const target = Math.min(Math.max(wanted, lower + 1), upper);
		const bound = yield* probe(target);
		if (bound >= target) lower = bound;
		else upper = bound;
		return bound;
	}

	const quickWin = winIn(quickWinMoves, rules, discs);
	for (const target of quickWin > 2 ? [quickWin, 1 - quickWin] : []) {
		if (lower < target && target <= upper) yield* narrow(target);
	}

	// Start by asking whether the player who does not get the last cell wins.
	let next = 1 - ((cellCountOf(rules) - discs) % 2);
	while (lower < upper) next = yield* narrow(next);
	return lower;
}
