// Finds the column that looks best, by looking ahead one move further each time.

import {cellCountOf} from '../../rules/board.js';
import {type Game, type GameRecord, gameOf} from '../../rules/game.js';
import {legalFromCentre} from '../columns.js';
import type {Search} from '../search.js';
import type {Searcher} from './searches.js';

/** As in kernel/lookahead.ts: a value beyond this is a forced win. */
export const certain: number = 10_000;
const unbounded: number = 2 * certain;

export type Ranking = {
	/** The best first, and then those that were best before it. */
	readonly columns: readonly number[];
	/** The best column's, for the mover. 256 makes a win e times as likely as a loss. */
	readonly value: number;
	/** How many moves ahead it has looked, beyond the column itself. */
	readonly depth: number;
};

export function unranked(columns: readonly number[]): Ranking {
	return {columns, value: 0, depth: -1};
}

/** `column` must not end the game. */
export function after({rules, moves}: GameRecord, column: number): GameRecord {
	return {rules, moves: [...moves, column]};
}

/** The mover's value after `column`; or, if that is `floor` or less, an upper bound on it. */
export function* valueOfColumn(
	searcher: Searcher,
	game: GameRecord,
	{column, depth, floor = -unbounded}: {column: number; depth: number; floor?: number},
	until: number,
): Search<number | undefined> {
	const next = after(game, column);
	const beta = -floor;
	if (floor > -unbounded) {
		const reply = yield* searcher.estimate(next, {depth, alpha: beta - 1, beta}, until);
		if (reply === undefined || reply >= beta) return reply && -reply;
	}

	const reply = yield* searcher.estimate(next, {depth, alpha: -unbounded, beta}, until);
	return reply && -reply;
}

/**
 * Looks further until the nodes run out, or the result is certain. No column may end the game.
 * `bonusOf` settles the order of columns that are all but equal.
 */
export function* deepen(
	searcher: Searcher,
	game: GameRecord,
	start: Ranking,
	until: number,
	bonusOf: (column: number) => number = () => 0,
): Search<Ranking> {
	const empties = cellCountOf(game.rules) - game.moves.length;
	let ranking = start;
	while (Math.abs(ranking.value) < certain && ranking.depth < 2 * empties) {
		const depth = ranking.depth + 1;
		let best = -unbounded;
		for (const column of ranking.columns) {
			const bonus = Math.abs(best) < certain ? bonusOf(column) : 0;
			const floor = best - bonus;
			const value = yield* valueOfColumn(searcher, game, {column, depth, floor}, until);
			if (value === undefined) return ranking;
			if (value <= floor) continue;

			best = value + (Math.abs(value) < certain ? bonusOf(column) : 0);
			const others = ranking.columns.filter(other => other !== column);
			// Until the others have been looked at, a loss says nothing of the position.
			ranking = {...ranking, columns: [column, ...others], value: Math.max(value, 1 - certain)};
		}

		ranking = {...ranking, depth, value: best < -certain ? best : ranking.value};
	}

	return ranking;
}

/** How play might go on, `length` moves at most. It is cheap where the table knows the way. */
export function* likelyLine(
	searcher: Searcher,
	start: Game,
	length: number,
	until: number,
): Search<number[]> {
	const line: number[] = [];
	for (let game = start; game.outcome === 'open' && line.length < length; ) {
		const share = (until - searcher.spent()) / 2;
		const columns = legalFromCentre(game);
		const ending = columns.find(
			column => gameOf(after(game, column).moves, game).outcome !== 'open',
		);
		const ranking =
			ending === undefined
				? yield* deepen(searcher, game, unranked(columns), searcher.spent() + share)
				: undefined;
		if (ranking?.depth === -1) break;
		const column = ending ?? ranking?.columns[0] ?? 0;
		line.push(column);
		game = gameOf(after(game, column).moves, game);
	}

	return line;
}
