// Exact scores, from a series of the kernel's yes-or-no searches.
import {drop, type Game, type GameRecord} from '../../rules/game.js';
import {narrowToScore} from '../narrowing.js';
import {winIn} from '../scores.js';
import type {Search} from '../search.js';
import type {Reaches, Solving} from '../solving.js';
import {after} from './ranking.js';
import type {Searcher, Searches} from './searches.js';

type Probe = (game: GameRecord, target: number) => Search<number | undefined>;

export function probeUntil(searcher: Searcher, until: number): Probe {
	return (game, target) => searcher.probe(game, target, until);
}

/** The mover's score, if `column` ends the game. */
export function scoreIfOver(game: Game, column: number): number | undefined {
	const next = drop(game, column);
	if (!next.ok || next.value.outcome === 'open') return undefined;
	return next.value.outcome === 'draw' ? 0 : winIn(1, game.rules, game.moves.length);
}

/** A lower bound on the score of `column` if it reaches `target`, and otherwise an upper bound. */
export function* boundOfColumn(
	probe: Probe,
	game: Game,
	column: number,
	target: number,
): Search<number | undefined> {
	const final = scoreIfOver(game, column);
	if (final !== undefined) return final;
	const reply = yield* probe(after(game, column), 1 - target);
	return reply === undefined ? undefined : 0 - reply;
}

export function reachesBy(probe: Probe, game: Game): Reaches {
	return function* (column, target) {
		const bound = yield* boundOfColumn(probe, game, column, target);
		return bound === undefined ? undefined : bound >= target;
	};
}

export function solvingOf({probe}: Searches, game: Game): Solving {
	const score = (position: GameRecord): Search<number> =>
		narrowToScore(target => probe(position, target), position.rules, position.moves.length);

	return {
		score: () => score(game),
		*scoreColumn(column) {
			return scoreIfOver(game, column) ?? 0 - (yield* score(after(game, column)));
		},
		reaches: reachesBy(probe, game),
	};
}
