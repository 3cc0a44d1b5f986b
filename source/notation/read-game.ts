import {cellAt, columnCount} from '../rules/board.js';
import {type DropRefusal, drop, type Game, lastDisc, newGame} from '../rules/game.js';
import {accept, type Result, refuse} from '../rules/result.js';
import {findMoveLines} from './move-lines.js';
import {columnLetters, formatCell} from './moves.js';
import {maxGameBytes, type Reading, type ReadOptions, tooLargeMessage} from './reading.js';
import {readWrittenMoves, type WrittenMove} from './written-moves.js';

export type {ReadOptions};

function columnOf({column}: WrittenMove, zeroBased: boolean): number {
	if (/\d/.test(column)) return Number(column) - (zeroBased ? 0 : 1);
	return columnLetters.indexOf(column.toLowerCase());
}

function explain(refusal: DropRefusal, {column}: WrittenMove): string {
	if (refusal === 'game-over') return 'the game was over';
	if (refusal === 'column-full') return `column ${column} is full`;
	const cure =
		column === '0' ? `; add --zero-based if the columns run from 0 to ${columnCount - 1}` : '';
	return `there is no column ${column}${cure}`;
}

function play(game: Game, move: WrittenMove, zeroBased: boolean): Result<Game, string> {
	const dropped = drop(game, columnOf(move, zeroBased));
	if (!dropped.ok) return refuse(explain(dropped.reason, move));
	const landed = lastDisc(dropped.value);
	if (landed && move.row !== undefined && move.row !== landed.row + 1) {
		const cell = formatCell(cellAt(landed.column, landed.row));
		return refuse(`the disc would land on ${cell}, not ${move.column}${move.row}`);
	}

	return dropped;
}

/** Reads a game as people write them. A refusal is a message: "move 7: column 1 is full". */
export function readGame(
	text: string,
	{first = 'red', zeroBased = false}: ReadOptions = {},
): Result<Game, string> {
	if (text.length > maxGameBytes) return refuse(tooLargeMessage);
	// Full-width digits and no-break spaces become plain ones, and zero-width marks go.
	const lines = findMoveLines(text.normalize('NFKC').replace(/[\u200b\u200e\u200f\ufeff]/g, ''));
	if (!lines.ok) return lines;
	const moves = readWrittenMoves(lines.value);
	if (!moves.ok) return moves;

	let game = newGame(first);
	for (const [index, move] of moves.value.entries()) {
		const played = play(game, move, zeroBased);
		if (!played.ok) return refuse(`move ${index + 1}: ${played.reason}`);
		game = played.value;
	}

	return accept(game);
}

export function readPosition(text: string, options: ReadOptions = {}): Result<Reading, string> {
	const read = readGame(text, options);
	return read.ok ? accept({game: read.value, setUp: 0}) : read;
}
