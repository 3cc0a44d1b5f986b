import {
	emptyPosition,
	openColumns,
	play,
	winsAtOnce,
} from '../../source/engine/classic/position.js';
import {pick, type Random} from '../../source/engine/levels/random.js';
import {columnsOf} from '../../source/rules/board.js';
import type {Moves} from '../../source/rules/game.js';
import {standardRules} from '../../source/rules/rules.js';

/** Random moves, to a position in which nobody has won and the mover cannot win at once. */
export function randomGame(discs: number, random: Random): Moves {
	for (;;) {
		const moves: number[] = [];
		let position = emptyPosition;
		while (!columnsOf(standardRules).some(column => winsAtOnce(position, column))) {
			if (moves.length === discs) return moves;
			const column = pick(openColumns(position), random);
			moves.push(column);
			position = play(position, column);
		}
	}
}
