// Holds what was written to the rules.
import {cellAt, columnCount} from '../rules/board.js';
import {type DropRefusal, drop, type Game, gameOf, lastDisc, newGame} from '../rules/game.js';
import {type Colour, colourNames, opponentOf} from '../rules/players.js';
import {accept, type Result, refuse} from '../rules/result.js';
import type {Cells} from './boards/find-order.js';
import {type BoardRefusal, discsOf, gameOfCells} from './boards/game-of-cells.js';
import {columnLetters, formatCell} from './moves.js';
import type {Reading, ReadOptions} from './reading.js';
import type {Statements} from './statements.js';
import {
	type Fault,
	faultAt,
	type WrittenBoard,
	type WrittenGame,
	type WrittenMove,
} from './written.js';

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

function playMove(game: Game, move: WrittenMove, zeroBased: boolean): Result<Game, string> {
	const dropped = drop(game, columnOf(move, zeroBased));
	if (!dropped.ok) return refuse(explain(dropped.reason, move));
	const landed = lastDisc(dropped.value);
	if (landed && move.row !== undefined && move.row !== landed.row + 1) {
		const cell = formatCell(cellAt(landed.column, landed.row));
		return refuse(`the disc would land on ${cell}, not ${move.column}${move.row}`);
	}

	return dropped;
}

export function playGame(
	written: WrittenGame,
	{first, zeroBased = false}: ReadOptions,
	stated: Statements,
): Result<Reading, Fault> {
	const given = first ?? written.first ?? stated.first;
	let game = newGame(given);
	for (const [index, move] of written.moves.entries()) {
		const played = playMove(game, move, zeroBased && !written.isOurs);
		if (!played.ok) return faultAt(move.line, played.reason, index + 1);
		game = played.value;
	}

	if (written.doubt && game.outcome === 'open') return refuse(written.doubt);
	// The JSON of a review names its winner, but not who began.
	if (!given && written.winner && game.outcome === opponentOf(written.winner)) {
		game = gameOf(game.moves, opponentOf(game.first));
	}

	// Undo may have gone back into the moves that were set up.
	const setUp = Math.min(written.setUp ?? stated.setUp ?? 0, game.moves.length);
	return accept({game, setUp, ending: game.outcome === 'open' ? written.ending : undefined});
}

function firstIfToMove(cells: Cells, mover: Colour): Colour {
	return discsOf(cells, 'red') === discsOf(cells, 'yellow') ? mover : opponentOf(mover);
}

function cureFor(refusal: BoardRefusal): string {
	if (refusal.kind === 'other-first') return `use --first ${refusal.first}`;
	if (refusal.kind === 'floating') return 'draw the top row first, and leave no gaps';
	return refusal.kind === 'counts' ? 'look for a missing disc' : 'check the colours';
}

function playCells(cells: Cells, first?: Colour, mover?: Colour): Result<Game, string> {
	const found = gameOfCells(cells, first ?? (mover && firstIfToMove(cells, mover)));
	if (found.ok) return found;
	if (found.reason.kind === 'other-first' && !first && mover) {
		return refuse(`it cannot be ${colourNames[mover]}'s move on this board; check the discs`);
	}

	return refuse(`${found.reason.message}; ${cureFor(found.reason)}`);
}

export function playBoard(
	{line, meanings: [likeliest, ...others], mover}: WrittenBoard,
	{first}: ReadOptions,
	stated: Statements,
): Result<Reading, Fault> {
	const play = (cells: Cells): Result<Game, string> =>
		playCells(cells, first ?? stated.first, mover ?? stated.mover);
	const usual = play(likeliest);
	const [played = usual, second] = [usual, ...others.map(play)].filter(({ok}) => ok);
	if (second) return faultAt(line, 'it is unclear which symbol is which; use R, Y and a full stop');
	return played.ok
		? accept({game: played.value, setUp: played.value.moves.length})
		: faultAt(line, played.reason);
}
