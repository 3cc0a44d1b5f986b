import {gridOf} from '../rules/board.js';
import type {Game} from '../rules/game.js';

/** A move as Kaggle's ConnectX asks for it. There, whoever starts is 1. */
export function questionOf(game: Game, seconds: number, extraSeconds: number): string {
	const {rules, cells, first, moves} = game;
	const markOf = (cell: number): number => (cells[cell] ? (cells[cell] === first ? 1 : 2) : 0);
	return JSON.stringify({
		observation: {
			board: gridOf(rules).flat().map(markOf),
			mark: 1 + (moves.length % 2),
			step: moves.length,
			remainingOverageTime: extraSeconds,
		},
		configuration: {
			columns: rules.columns,
			rows: rules.rows,
			inarow: rules.connect,
			actTimeout: seconds,
			timeout: seconds,
		},
	});
}
