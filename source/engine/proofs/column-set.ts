import {columnCount} from '../../rules/board.js';
import {centreFirst} from '../classic/position.js';

/** One bit a column, with column 0 lowest. */
export type ColumnSet = number;

export const noColumns: ColumnSet = 0;
export const allColumns: ColumnSet = 2 ** columnCount - 1;

export function only(column: number): ColumnSet {
	return 1 << column;
}

export function setOf(columns: readonly number[]): ColumnSet {
	return columns.reduce((set, column) => set | only(column), noColumns);
}

const lists: readonly (readonly number[])[] = Array.from({length: allColumns + 1}, (_, set) =>
	centreFirst.filter(column => set & only(column)),
);

/** The most central first. */
export function listOf(set: ColumnSet): readonly number[] {
	return lists[set] ?? [];
}
