import {afterMoves} from '../../../source/coach/best-line.js';
import {createRandom, pick} from '../../../source/engine/levels/random.js';
import {Board} from '../../../source/engine/proofs/board.js';
import {newGame} from '../../../source/rules/game.js';
import type {Rules} from '../../../source/rules/rules.js';

/** An open game of up to `discs` discs, in which nobody lost at once without need. */
export function carefulGame(seed: number, discs: number, rules?: Rules) {
	const random = createRandom(seed);
	let game = newGame({rules});
	while (game.moves.length < discs) {
		const board = new Board(game);
		const {safe} = board;
		if (safe === 0) break;
		game = afterMoves(game, [pick(board.list(safe), random)]);
	}

	return game;
}
