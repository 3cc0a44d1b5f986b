// A set of lines has a bit for each line that is not vertical. Such a line has one cell in each of
// its columns, so a table for each column says which lines any of its patterns of cells touches.
import {and, Bits, down, hasAny, highHalf, loadBits, lowHalf, or, without} from './bits';
import {
	bitsPerColumn,
	cellAt,
	columnCount,
	connect,
	lowColumns,
	mostColumns,
	rowCount,
} from './board';
import {addToSet, emptySet, only, putSet, setAt} from './sets';

const mostLines: i32 = 128;
const patterns: i32 = 1 << 9;

/** The padding keeps the columns' tables from competing for the same places in the cache. */
const columnBytes: i32 = (patterns + 28) * 16;

const linesByPattern: usize = memory.data(mostColumns * columnBytes, 64);
const linesByCell: usize = memory.data(128 * 16, 16);
const cellsByLine: usize = memory.data(mostLines * 16, 16);
const supportByLine: usize = memory.data(mostLines * 16, 16);
const linesBySlope: usize = memory.data(2 * 16, 16);
const linesByDiscs: usize = memory.data(4 * 16, 16);

let lineCount: i32 = 0;

/** Only three in a row on 9×8, 8×9 and 9×9 has more lines than a set can hold. */
export function isEveryLineKnown(): bool {
	return lineCount <= mostLines;
}

function allLines(): Bits {
	return setAt(linesBySlope, 0);
}

export function levelLines(): Bits {
	return setAt(linesBySlope, 1);
}

export function linesThrough(cell: i32): Bits {
	return setAt(linesByCell, cell);
}

export function cellsOfLine(line: i32): Bits {
	return setAt(cellsByLine, line);
}

/** A line's cells and all beneath them: what must be filled for the line to be made. */
export function supportOfLine(line: i32): Bits {
	return setAt(supportByLine, line);
}

function touchedIn(half: u64, column: i32): Bits {
	const pattern = usize(half >> ((column % lowColumns) * bitsPerColumn)) & (patterns - 1);
	return loadBits((pattern << 4) + (linesByPattern + column * columnBytes));
}

/** The lines that have none of `cells`. */
export function linesAvoiding(cells: Bits): Bits {
	const low = lowHalf(cells);
	const high = highHalf(cells);
	const left = or(or(touchedIn(low, 0), touchedIn(low, 1)), touchedIn(low, 2));
	const middle = or(or(touchedIn(low, 3), touchedIn(low, 4)), touchedIn(high, 5));
	const right = or(or(touchedIn(high, 6), touchedIn(high, 7)), touchedIn(high, 8));
	return without(allLines(), or(or(left, middle), right));
}

export function hasVerticalLine(cells: Bits): bool {
	const pairs = and(cells, down(cells, 1));
	const threes = and(pairs, down(pairs, 1));
	return hasAny(and(threes, down(threes, connect - 3)));
}

/** Sorts the lines by how many of `discs` they have, for `linesLacking`. */
export function countDiscsInLines(discs: Bits): void {
	let one = emptySet();
	let two = one;
	let three = one;
	let four = one;
	let half = lowHalf(discs);
	for (let column = 0; column < columnCount; column++) {
		if (column === lowColumns) half = highHalf(discs);
		const touched = setAt(linesByPattern + column * columnBytes, i32(half) & (patterns - 1));
		four = or(four, and(three, touched));
		three = or(three, and(two, touched));
		two = or(two, and(one, touched));
		one = or(one, touched);
		half >>= bitsPerColumn;
	}

	putSet(linesByDiscs, 0, without(allLines(), one));
	putSet(linesByDiscs, 1, without(one, two));
	putSet(linesByDiscs, 2, without(two, three));
	putSet(linesByDiscs, 3, without(three, four));
}

/** The lines that have all but two or three of the discs last counted. */
export function linesLacking(discs: i32): Bits {
	return setAt(linesByDiscs, connect - discs);
}

function addLine(firstColumn: i32, firstRow: i32, rise: i32): void {
	const line = lineCount++;
	if (line >= mostLines) return;

	addToSet(linesBySlope, 0, only(line));
	if (rise === 0) addToSet(linesBySlope, 1, only(line));
	putSet(cellsByLine, line, emptySet());
	putSet(supportByLine, line, emptySet());
	for (let step = 0; step < connect; step++) {
		const bottom = cellAt(firstColumn + step, 0);
		const cell = bottom + firstRow + step * rise;
		addToSet(linesByCell, cell, only(line));
		addToSet(cellsByLine, line, only(cell));
		for (let below = bottom; below <= cell; below++) addToSet(supportByLine, line, only(below));
	}
}

function tabulateColumn(column: i32): void {
	const table = linesByPattern + column * columnBytes;
	for (let pattern = 1; pattern < patterns; pattern++) {
		const lowest = linesThrough(cellAt(column, ctz(pattern)));
		putSet(table, pattern, or(setAt(table, pattern & (pattern - 1)), lowest));
	}
}

export function layOutLines(): void {
	lineCount = 0;
	memory.fill(linesBySlope, 0, 2 * 16);
	memory.fill(linesByCell, 0, 128 * 16);
	for (let row = 0; row < rowCount; row++) {
		for (let column = 0; column + connect <= columnCount; column++) {
			addLine(column, row, 0);
			if (row + connect > rowCount) continue;
			addLine(column, row, 1);
			addLine(column, row + connect - 1, -1);
		}
	}

	for (let column = 0; column < columnCount; column++) tabulateColumn(column);
}
