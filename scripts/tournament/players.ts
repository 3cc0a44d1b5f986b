import type {Engine} from '../../source/engine/engine.js';
import {linesToBlock, winsAtOnce} from '../../source/engine/levels/eye.js';
import {createRandom, pick} from '../../source/engine/levels/random.js';
import {type Game, gameOf, legalColumns, type Moves} from '../../source/rules/game.js';
import type {LevelName} from '../../source/rules/players.js';
import {type Rules, standardRules} from '../../source/rules/rules.js';

export type Contestant = (game: Game) => Promise<number>;

export function levelPlayer(engine: Engine, level: LevelName, seed: number): Contestant {
	return game => engine.chooseMove(game, {level, seed});
}

/** Takes a win, blocks a loss, and otherwise plays at random. */
export function referencePlayer(seed: number): Contestant {
	const random = createRandom(seed);
	return async game => {
		const open = legalColumns(game);
		const wins = open.filter(column => winsAtOnce(game, column));
		const blocks = open.filter(column => linesToBlock(game, column).length > 0);
		return pick([wins, blocks].find(columns => columns.length > 0) ?? open, random);
	};
}

/** Red is the first to move. */
export async function playOut(
	red: Contestant,
	yellow: Contestant,
	opening: Moves = [],
	rules: Rules = standardRules,
): Promise<Game> {
	let game = gameOf(opening, {rules});
	while (game.outcome === 'open') {
		const mover = game.moves.length % 2 === 0 ? red : yellow;
		game = gameOf([...game.moves, await mover(game)], game);
	}

	return game;
}
