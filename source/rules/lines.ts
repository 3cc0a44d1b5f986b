import {cellAt, cellCount, columns, isColumn, lineLength, rowCount, rows} from './board.js';

/** Four cells in a row, column or diagonal. */
export type Line = readonly number[];

const directions = [
	{across: 1, up: 0},
	{across: 0, up: 1},
	{across: 1, up: 1},
	{across: 1, up: -1},
] as const;

function linesFrom(column: number, row: number): Line[] {
	const reach = lineLength - 1;
	return directions
		.filter(({across, up}) => {
			const lastRow = row + up * reach;
			return isColumn(column + across * reach) && lastRow >= 0 && lastRow < rowCount;
		})
		.map(({across, up}) =>
			Array.from({length: lineLength}, (_, step) =>
				cellAt(column + across * step, row + up * step),
			),
		);
}

export const lines: readonly Line[] = columns.flatMap(column =>
	rows.flatMap(row => linesFrom(column, row)),
);

const linesByCell: readonly (readonly Line[])[] = Array.from({length: cellCount}, (_, cell) =>
	lines.filter(line => line.includes(cell)),
);

export function linesThrough(cell: number): readonly Line[] {
	return linesByCell[cell] ?? [];
}
