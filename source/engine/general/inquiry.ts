// What is known of one column, and the three ways to learn more: judge it, look further for a
// forced end, or try to solve it.
import {type Game, gameOf, type Moves} from '../../rules/game.js';
import type {Assessment} from '../engine.js';
import {lossIn, winIn} from '../scores.js';
import type {Search} from '../search.js';
import {likelyLine, valueOfColumn} from './ranking.js';
import type {Searcher} from './searches.js';
import {boundOfColumn, probeUntil, scoreIfOver} from './solver.js';

/** A step goes on until `searcher.spent()` reaches `until`, or it has nothing left to learn. */
type Step = (searcher: Searcher, until: number) => Search<void>;

export type Inquiry = {
	readonly column: number;
	isExact(): boolean;
	assessment(): Assessment;
	/** Sees wins and losses in two, whatever that takes. */
	glance(searcher: Searcher): Search<void>;
	readonly judge: Step;
	readonly lookFurther: Step;
	readonly solve: Step;
	/** Finds how play might go on, which the assessment then includes. */
	readonly trace: Step;
};

/** Only a proved win or loss leans all the way. */
const mostUnproved: number = 0.99;
const repliesInLine: number = 5;

export function createInquiry(game: Game, column: number): Inquiry {
	const win = (moves: number): number => winIn(moves, game.rules, game.moves.length);
	const loss = (moves: number): number => lossIn(moves, game.rules, game.moves.length);
	const final = scoreIfOver(game, column);
	let lower = final ?? loss(1);
	let upper = final ?? Math.max(win(2), 0);
	let judged = {depth: -1, value: 0, steadied: 0};
	let line: Moves | undefined;

	// The most moves in which the bounds rule out a win, and a loss.
	const winSight = (): number => (upper > 0 ? win(0) - upper - 1 : Infinity);
	const lossSight = (): number => (lower < 0 ? lower - loss(0) - 1 : Infinity);
	const sight = (): number => Math.min(winSight(), lossSight());

	/** Returns false if the nodes ran out. */
	function* narrow(searcher: Searcher, target: number, until: number): Search<boolean> {
		const bound = yield* boundOfColumn(probeUntil(searcher, until), game, column, target);
		if (bound === undefined) return false;
		if (bound >= target) lower = bound;
		else upper = bound;
		return true;
	}

	/** Rules out, or finds, the quickest end that is still possible. */
	const nextOutermost = (): number => (winSight() < lossSight() ? upper : lower + 1);

	function leaning(): number {
		if (lower > 0 || upper < 0) return Math.sign(lower);
		const least = lower === 0 ? 0 : -mostUnproved;
		const most = upper === 0 ? 0 : mostUnproved;
		const hundredths = Math.round(100 * Math.tanh(judged.steadied / 512));
		return Math.min(Math.max(hundredths / 100, least), most) + 0;
	}

	return {
		column,
		isExact: () => lower === upper,
		assessment() {
			if (lower === upper) return lower;
			const outlook = line && {depth: judged.depth + 1, line};
			return {sight: sight(), leaning: leaning(), ...(outlook && {outlook})};
		},

		*glance(searcher) {
			while (lower < upper && sight() < 2) yield* narrow(searcher, nextOutermost(), Infinity);
		},

		*judge(searcher, until) {
			while (lower <= 0 && upper >= 0 && lower < upper && judged.depth < 2 * win(0)) {
				const depth = judged.depth + 1;
				const value = yield* valueOfColumn(searcher, game, {column, depth}, until);
				if (value === undefined) return;
				// A judgement favours whoever moved last, so it swings from each depth to the next.
				judged = {depth, value, steadied: depth > 0 ? (value + judged.value) / 2 : value};
			}
		},

		*lookFurther(searcher, until) {
			while (lower < upper && (yield* narrow(searcher, nextOutermost(), until)));
		},

		*trace(searcher, until) {
			const next = gameOf([...game.moves, column], game);
			line = [column, ...(yield* likelyLine(searcher, next, repliesInLine, until))];
		},

		// From a draw outwards, starting on the side that the judgement favours.
		*solve(searcher, until) {
			const next = (): number => Math.min(Math.max(judged.value > 0 ? 1 : 0, lower + 1), upper);
			while (lower < upper && (yield* narrow(searcher, next(), until)));
		},
	};
}
