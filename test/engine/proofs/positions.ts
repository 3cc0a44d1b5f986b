import {afterMoves} from '../../../source/coach/best-line.js';
import {createRandom, pick} from '../../../source/engine/levels/random.js';
import {Board} from '../../../source/engine/proofs/board.js';
import {listOf} from '../../../source/engine/proofs/column-set.js';
import {newGame} from '../../../source/rules/game.js';

/** An open game of up to `discs` discs, in which nobody lost at once without need. */
export function carefulGame(seed: number, discs: number) {
	const random = createRandom(seed);
	let game = newGame();
	while (game.moves.length < discs) {
		const {safe} = new Board(game.moves);
		if (safe === 0) break;
		game = afterMoves(game, [pick(listOf(safe), random)]);
	}

	return game;
}
