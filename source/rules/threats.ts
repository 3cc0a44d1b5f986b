import {cellAt, cellsOf, columnOf, columnsOf, rowOf} from './board.js';
import {type Discs, landingRow} from './game.js';
import {linesThrough} from './lines.js';
import type {Colour} from './players.js';

/** An empty cell that would complete a line. It is ready if a disc would land there now. */
export type Threat = {readonly cell: number; readonly colour: Colour; readonly isReady: boolean};

export function isThreat({rules, cells}: Discs, cell: number, colour: Colour): boolean {
	return (
		cells[cell] === undefined &&
		linesThrough(rules, cell).some(line =>
			line.every(other => other === cell || cells[other] === colour),
		)
	);
}

/** From left to right, and upwards in a column. */
export function threatsOf(board: Discs, colour: Colour): Threat[] {
	return cellsOf(board.rules)
		.filter(cell => isThreat(board, cell, colour))
		.map(cell => ({cell, colour, isReady: landingRow(board, columnOf(cell)) === rowOf(cell)}));
}

/** The cells where `colour` would complete a line with a disc dropped now. */
export function readyThreats(board: Discs, colour: Colour): number[] {
	return columnsOf(board.rules)
		.map(column => cellAt(column, landingRow(board, column) ?? board.rules.rows))
		.filter(cell => isThreat(board, cell, colour));
}

/** The threat of `colour` that a disc dropped in `column` would make ready. */
export function threatAbove(board: Discs, column: number, colour: Colour): number | undefined {
	const row = landingRow(board, column);
	if (row === undefined) return undefined;
	const above = cellAt(column, row + 1);
	return isThreat(board, above, colour) ? above : undefined;
}

/** Where a disc would come to rest in a column that is known to have room. */
export function landingCell(board: Discs, column: number): number {
	const row = landingRow(board, column);
	if (row === undefined) throw new Error(`Column ${column + 1} is full.`);
	return cellAt(column, row);
}
