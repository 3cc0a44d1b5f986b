import {rowCount} from '../rules/board.js';
import type {Moves} from '../rules/game.js';

export const columnLetters: string = 'abcdefg';

/** Columns 1-7 with nothing between them: `4453`. */
export function formatMoves(moves: Moves): string {
	return moves.map(column => column + 1).join('');
}

/** The inverse of `formatMoves`, for text that we wrote. `readGame` takes what people write. */
export function parseMoves(digits: string): Moves {
	return Array.from(digits, digit => Number(digit) - 1);
}

/** `a1` is the bottom left. */
export function formatCell(cell: number): string {
	return `${columnLetters[Math.floor(cell / rowCount)]}${(cell % rowCount) + 1}`;
}
