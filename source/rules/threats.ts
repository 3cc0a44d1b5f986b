import {cellAt, columnOf, rowOf} from './board.js';
import {type Game, landingRow} from './game.js';
import {linesThrough} from './lines.js';
import type {Colour} from './players.js';

type Board = Pick<Game, 'cells'>;

/** An empty cell that would complete a four. It is ready if a disc would land there now. */
export type Threat = {readonly cell: number; readonly colour: Colour; readonly isReady: boolean};

export function isThreat({cells}: Board, cell: number, colour: Colour): boolean {
	return (
		cells[cell] === undefined &&
		linesThrough(cell).some(line => line.every(other => other === cell || cells[other] === colour))
	);
}

/** From left to right, and upwards in a column. */
export function threatsOf(board: Board, colour: Colour): Threat[] {
	return [...board.cells.keys()]
		.filter(cell => isThreat(board, cell, colour))
		.map(cell => ({cell, colour, isReady: landingRow(board, columnOf(cell)) === rowOf(cell)}));
}

/** The cells where `colour` would complete a four with a disc dropped now. */
export function readyThreats(board: Board, colour: Colour): number[] {
	return threatsOf(board, colour).flatMap(({cell, isReady}) => (isReady ? [cell] : []));
}

/** The threat of `colour` that a disc dropped in `column` would make ready. */
export function threatAbove(board: Board, column: number, colour: Colour): number | undefined {
	const row = landingRow(board, column);
	if (row === undefined) return undefined;
	const above = cellAt(column, row + 1);
	return columnOf(above) === column && isThreat(board, above, colour) ? above : undefined;
}

/** Where a disc would come to rest in a column that is known to have room. */
export function landingCell(board: Board, column: number): number {
	const row = landingRow(board, column);
	if (row === undefined) throw new Error(`Column ${column + 1} is full.`);
	return cellAt(column, row);
}
