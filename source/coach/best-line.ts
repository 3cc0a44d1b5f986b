import type {ColumnScores, Engine, Request} from '../engine/engine.js';
import {bestScore} from '../engine/scores.js';
import {centreFirst} from '../engine/solver/position.js';
import {type Game, gameOf} from '../rules/game.js';

/** The columns with the best score, the most central first. */
export function bestColumns(scores: ColumnScores): number[] {
	const best = bestScore(scores);
	return centreFirst.filter(column => scores[column] === best);
}

/** The game after each move of perfect play from here, up to its four or a full board. */
export async function* bestLine(
	engine: Engine,
	start: Game,
	request: Request = {},
): AsyncGenerator<Game> {
	let game: Game = start;
	while (game.outcome === 'open') {
		const scores = await engine.scoreColumns(game.moves, request);
		request.signal?.throwIfAborted();
		game = gameOf([...game.moves, ...bestColumns(scores).slice(0, 1)], game.first);
		yield game;
	}
}
