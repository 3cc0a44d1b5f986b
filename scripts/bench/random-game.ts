import {winsAtOnce} from '../../source/engine/levels/eye.js';
import {pick, type Random} from '../../source/engine/levels/random.js';
import {gameOf, legalColumns, type Moves, newGame} from '../../source/rules/game.js';
import {type Rules, standardRules} from '../../source/rules/rules.js';

/** Random moves, to a position in which nobody has won and the mover cannot win at once. */
export function randomGame(discs: number, random: Random, rules: Rules = standardRules): Moves {
	for (;;) {
		let game = newGame({rules});
		while (!legalColumns(game).some(column => winsAtOnce(game, column))) {
			if (game.moves.length === discs) return game.moves;
			game = gameOf([...game.moves, pick(legalColumns(game), random)], game);
		}
	}
}
