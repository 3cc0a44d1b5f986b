// The board in use. A set of cells has 12 bits for each column, from the bottom up: five columns in
// the low half, and four in the high. The spare bits keep shifts and carries out of the next column.
//
// Rows are told apart from the top, so that one rule serves every height. If a column is filled
// in turns, whoever takes its top cell takes all of its upper rows.
//
//   upper   . . . . .
//   lower   . . . . .
//   upper   . . . . .
//   lower   . . . . .
//   upper   . . . . .
import {and, Bits, bitsOf, down, highHalf, lowHalf, minus, or, plus, up, without} from './bits';
import {addToSet, only, putSet, setAt} from './sets';

export const mostColumns: i32 = 9;
export const mostCells: i32 = 81;
export const bitsPerColumn: i32 = 12;
export const lowColumns: i32 = 5;

const mostRows: i32 = 9;
const bottomBits: u64 = 0x001_001_001_001_001;

export let columnCount: i32 = 0;
export let rowCount: i32 = 0;
export let connect: i32 = 0;

const masks: usize = memory.data(5 * 16, 16);
const cellsByColumn: usize = memory.data(mostColumns * 16, 16);

export function allCells(): Bits {
	return setAt(masks, 0);
}

export function upperRows(): Bits {
	return setAt(masks, 1);
}

export function lowerRows(): Bits {
	return setAt(masks, 2);
}

function bottomRow(): Bits {
	return setAt(masks, 3);
}

/** The first spare bit of each column. */
function ceiling(): Bits {
	return setAt(masks, 4);
}

export function cellAt(column: i32, row: i32): i32 {
	return column * bitsPerColumn + row + i32(column >= lowColumns) * (64 - 60);
}

export function cellsOfColumn(column: i32): Bits {
	return setAt(cellsByColumn, column);
}

/** Where a disc would land in each column that has room. */
export function playableCells(filled: Bits): Bits {
	return and(plus(filled, bottomRow()), allCells());
}

/** In each column, the cells from the lowest of `cells` to the top. */
export function cellsFrom(cells: Bits): Bits {
	const stops = or(cells, ceiling());
	return without(allCells(), without(minus(stops, bottomRow()), stops));
}

/** In each column, the cells above the lowest of `cells`. */
export function cellsAbove(cells: Bits): Bits {
	return and(up(cellsFrom(cells), 1), allCells());
}

/** The columns that hold any of `cells`, as a bit each. */
export function columnsOf(cells: Bits): i32 {
	const flags = down(without(ceiling(), minus(ceiling(), cells)), mostRows);
	// The product has a copy of each flag 11 bits further down for each column, side by side.
	const gatherer: u64 = 0x1002_0040_0801;
	return i32(((lowHalf(flags) | (highHalf(flags) << lowColumns)) * gatherer) >> 44) & 0x1ff;
}

export function hasSeveral(columns: i32): bool {
	return (columns & (columns - 1)) !== 0;
}

/** The bits of one column, moved to the bottom. */
export function columnBits(cells: Bits, column: i32): u64 {
	const half = column < lowColumns ? lowHalf(cells) : highHalf(cells);
	return (half >> (cellAt(column, 0) & 63)) & ((1 << bitsPerColumn) - 1);
}

export function mirror(cells: Bits): Bits {
	let low: u64 = 0;
	let high: u64 = 0;
	for (let column = 0; column < columnCount; column++) {
		const bits = columnBits(cells, columnCount - 1 - column) << (cellAt(column, 0) & 63);
		if (column < lowColumns) low |= bits;
		else high |= bits;
	}

	return bitsOf(low, high);
}

export function layOutBoard(columns: i32, rows: i32, lineLength: i32): void {
	columnCount = columns;
	rowCount = rows;
	connect = lineLength;
	memory.fill(masks, 0, 3 * 16);
	memory.fill(cellsByColumn, 0, mostColumns * 16);
	putSet(masks, 3, bitsOf(bottomBits, bottomBits));
	putSet(masks, 4, bitsOf(bottomBits << mostRows, bottomBits << mostRows));
	for (let column = 0; column < columns; column++) {
		for (let row = 0; row < rows; row++) {
			const cell = only(cellAt(column, row));
			addToSet(cellsByColumn, column, cell);
			addToSet(masks, 0, cell);
			addToSet(masks, (rows - row) & 1 ? 1 : 2, cell);
		}
	}
}
