import {columnOf, rowOf} from '../rules/board.js';
import type {GameRecord, Moves} from '../rules/game.js';
import {nameIfOther} from './rules-name.js';

export const columnLetters: string = 'abcdefghi';

/** Columns from 1, with nothing between them: `4453`. */
export function formatMoves(moves: Moves): string {
	return moves.map(column => column + 1).join('');
}

/** `4453`, or `4453 (8x7)`: text that reads back on the right board. */
export function formatRecord({rules, moves}: GameRecord): string {
	const board = nameIfOther(rules);
	return board ? `${formatMoves(moves)} (${board})`.trimStart() : formatMoves(moves);
}

/** The inverse of `formatMoves`, for text that we wrote. `readGame` takes what people write. */
export function parseMoves(digits: string): Moves {
	return Array.from(digits, digit => Number(digit) - 1);
}

/** `a1` is the bottom left. */
export function formatCell(cell: number): string {
	return `${columnLetters[columnOf(cell)]}${rowOf(cell) + 1}`;
}
