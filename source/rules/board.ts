export const columnCount: number = 7;
export const rowCount: number = 6;
export const cellCount: number = columnCount * rowCount;
export const lineLength: number = 4;
export const centreColumn: number = Math.floor(columnCount / 2);

/** Columns count from 0 at the left. */
export const columns: readonly number[] = Array.from({length: columnCount}, (_, column) => column);

/** Rows count from 0 at the bottom. */
export const rows: readonly number[] = Array.from({length: rowCount}, (_, row) => row);

/** A cell is named by one number, which runs up each column in turn. */
export function cellAt(column: number, row: number): number {
	return column * rowCount + row;
}

export function isColumn(column: number): boolean {
	return Number.isInteger(column) && column >= 0 && column < columnCount;
}

export function columnOf(cell: number): number {
	return Math.floor(cell / rowCount);
}

export function rowOf(cell: number): number {
	return cell % rowCount;
}
