/** One bit a column, with column 0 lowest. */
export type ColumnSet = number;

export const noColumns: ColumnSet = 0;

export function only(column: number): ColumnSet {
	return 1 << column;
}

export function setOf(columns: readonly number[]): ColumnSet {
	return columns.reduce((set, column) => set | only(column), noColumns);
}
