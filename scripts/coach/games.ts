import type {Engine} from '../../source/engine/engine.js';
import type {Game} from '../../source/rules/game.js';
import {levelNames} from '../../source/rules/players.js';
import {levelPlayer, playOut} from '../tournament/players.js';

/** Games between neighbouring levels: each pair in turn, and each of the two starts in turn. */
export async function* neighbourGames(
	engine: Engine,
	games: number,
	seed: number,
): AsyncGenerator<Game> {
	const pairs = levelNames.slice(1).flatMap((stronger, index) => {
		const weaker = levelNames[index] ?? stronger;
		return [[weaker, stronger] as const, [stronger, weaker] as const];
	});
	for (let played = 0; played < games; ) {
		for (const [red, yellow] of pairs.slice(0, games - played)) {
			const gameSeed = seed * 1_000_000 + played++;
			yield playOut(levelPlayer(engine, red, gameSeed), levelPlayer(engine, yellow, gameSeed));
		}
	}
}
