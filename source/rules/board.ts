import type {Rules} from './rules.js';

export type Size = Pick<Rules, 'columns' | 'rows'>;

/** More than any board's rows, so that the place above a column's top is no cell of the next. */
const stride: number = 10;

/** A cell's number is the same on every board: its tens are its column, and its units its row. */
export function cellAt(column: number, row: number): number {
	return column * stride + row;
}

export function columnOf(cell: number): number {
	return Math.floor(cell / stride);
}

export function rowOf(cell: number): number {
	return cell % stride;
}

const countings: (readonly number[])[] = [];

function countTo(length: number): readonly number[] {
	countings[length] ??= Array.from({length}, (_, index) => index);
	return countings[length];
}

/** Columns count from 0 at the left. */
export function columnsOf({columns}: Size): readonly number[] {
	return countTo(columns);
}

/** Rows count from 0 at the bottom. */
export function rowsOf({rows}: Size): readonly number[] {
	return countTo(rows);
}

/** Up each column in turn. */
export function cellsOf(size: Size): number[] {
	return columnsOf(size).flatMap(column => rowsOf(size).map(row => cellAt(column, row)));
}

/** The cells as they are drawn: the top row first, and each row from the left. */
export function gridOf(size: Size): number[][] {
	return rowsOf(size)
		.toReversed()
		.map(row => columnsOf(size).map(column => cellAt(column, row)));
}

export function cellCountOf({columns, rows}: Size): number {
	return columns * rows;
}

export function isColumn({columns}: Size, column: number): boolean {
	return Number.isInteger(column) && column >= 0 && column < columns;
}

/** Central columns are in more lines, and so more often the best. Of two alike, the left is first. */
export function centreFirst(columnCount: number): number[] {
	const offCentre = (column: number): number => Math.abs(2 * column + 1 - columnCount);
	return countTo(columnCount).toSorted((a, b) => offCentre(a) - offCentre(b));
}
