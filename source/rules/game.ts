import {cellAt, cellCountOf, columnsOf, isColumn, rowsOf} from './board.js';
import {type Line, linesThrough} from './lines.js';
import {type Colour, opponentOf} from './players.js';
import {accept, type Result, refuse} from './result.js';
import {type Rules, standardRules} from './rules.js';

/** The columns played, in order, counted from 0. */
export type Moves = readonly number[];

export type Outcome = Colour | 'draw' | 'open';

/** `rules`, `first` and `moves` define a game. The rest follows, and only this file works it out. */
export type Game = {
	readonly rules: Rules;
	readonly first: Colour;
	readonly moves: Moves;
	/** By the number that `cellAt` gives. */
	readonly cells: readonly (Colour | undefined)[];
	readonly outcome: Outcome;
	/** Every cell of every line that the last disc made. */
	readonly winningCells: readonly number[];
};

/** How a game begins. */
export type Start = Pick<Game, 'rules' | 'first'>;

/** All that decides a game's result, whoever began it. */
export type GameRecord = Pick<Game, 'rules' | 'moves'>;

/** Discs in their places, however they came there. */
export type Discs = Pick<Game, 'rules' | 'cells'>;

export type DropRefusal = 'game-over' | 'no-such-column' | 'column-full';

/** `moveNumber` counts discs from 1. */
export type IllegalMove = {
	readonly moveNumber: number;
	readonly column: number;
	readonly refusal: DropRefusal;
};

export function newGame({rules = standardRules, first = 'red'}: Partial<Start> = {}): Game {
	const cells = new Array<undefined>(cellAt(rules.columns, 0)).fill(undefined);
	return {rules, first, moves: [], cells, outcome: 'open', winningCells: []};
}

/** Who drops the disc that follows `discs` others; by default, the next one. */
export function moverOf(game: Game, discs: number = game.moves.length): Colour {
	return discs % 2 === 0 ? game.first : opponentOf(game.first);
}

/** The row where a disc would come to rest, or undefined if the column is full. */
export function landingRow({rules, cells}: Discs, column: number): number | undefined {
	return rowsOf(rules).find(row => cells[cellAt(column, row)] === undefined);
}

export function legalColumns(game: Game): number[] {
	return game.outcome === 'open'
		? columnsOf(game.rules).filter(column => landingRow(game, column) !== undefined)
		: [];
}

export function lastDisc(game: Game): {column: number; row: number} | undefined {
	const column = game.moves.at(-1);
	if (column === undefined) return undefined;
	return {column, row: (landingRow(game, column) ?? game.rules.rows) - 1};
}

function refusalOf(rules: Rules, outcome: Outcome, column: number): DropRefusal {
	if (outcome !== 'open') return 'game-over';
	return isColumn(rules, column) ? 'column-full' : 'no-such-column';
}

export function isAllOf(colour: Colour, line: Line, cells: Game['cells']): boolean {
	for (const cell of line) if (cells[cell] !== colour) return false;
	return true;
}

/** Copies the board once for all the moves, because the history replays thousands of games. */
function extend(game: Game, added: Moves): Result<Game, IllegalMove> {
	const {rules, first} = game;
	const cells = game.cells.slice();
	const moves = game.moves.slice();
	let {outcome, winningCells} = game;
	for (const column of added) {
		const row = landingRow({rules, cells}, column);
		if (outcome !== 'open' || !isColumn(rules, column) || row === undefined) {
			return refuse({
				moveNumber: moves.length + 1,
				column,
				refusal: refusalOf(rules, outcome, column),
			});
		}

		const mover = moverOf(game, moves.length);
		const cell = cellAt(column, row);
		cells[cell] = mover;
		moves.push(column);

		const made = linesThrough(rules, cell).filter(line => isAllOf(mover, line, cells));
		if (made.length > 0) {
			outcome = mover;
			winningCells = [...new Set(made.flat())].sort((a, b) => a - b);
		} else if (moves.length === cellCountOf(rules)) {
			outcome = 'draw';
		}
	}

	return accept({rules, first, moves, cells, outcome, winningCells});
}

export function drop(game: Game, column: number): Result<Game, DropRefusal> {
	const extended = extend(game, [column]);
	return extended.ok ? extended : refuse(extended.reason.refusal);
}

export function replay(moves: Moves, start?: Partial<Start>): Result<Game, IllegalMove> {
	return extend(newGame(start), moves);
}

/** For moves that are known to be legal, such as the start of a game or the engine's line. */
export function gameOf(moves: Moves, start?: Partial<Start>): Game {
	const replayed = replay(moves, start);
	if (!replayed.ok) throw new Error(`Move ${replayed.reason.moveNumber} is not legal.`);
	return replayed.value;
}

/** The game as it stood when it had `discs` discs. */
export function rewind(game: Game, discs: number): Game {
	return gameOf(game.moves.slice(0, discs), game);
}
