// The slow questions that the search asks. The answers depend on the position alone.
import {positionOf} from '../../source/engine/classic/position.js';
import type {Solver} from '../../source/engine/classic/solver.js';
import {finish} from '../../source/engine/search.js';
import type {Moves} from '../../source/rules/game.js';
import {findEnding, safeColumns} from './endings.js';

export type Oracle = {
	score(moves: Moves): number;
	scoreColumn(moves: Moves, column: number): number;
	/** The mover has no win in one. */
	winningColumns(moves: Moves): number[];
	readonly ending: typeof findEnding;
};

export function createOracle(solver: Solver): Oracle {
	return {
		score: moves => finish(solver.score(positionOf(moves))),
		scoreColumn: (moves, column) => finish(solver.scoreColumn(positionOf(moves), column)),
		ending: findEnding,

		winningColumns(moves) {
			const position = positionOf(moves);
			return safeColumns(moves).filter(column => finish(solver.reaches(position, column, 1)));
		},
	};
}
