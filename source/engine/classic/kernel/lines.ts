// A set of lines is a u64 too, with a bit for each of the 48 lines that are not vertical. A line
// takes the bit of its leftmost cell, moved up by 32 if it is a diagonal.
//
//   level, bits 0-31      diagonal, bits 32-63
//   - - - - . . .         \ \ \ \ . . .
//   - - - - . . .         \ \ \ \ . . .
//   - - - - . . .         \ \ \ \ . . .
//   - - - - . . .         / / / / . . .
//   - - - - . . .         / / / / . . .
//   - - - - . . .         / / / / . . .
import {bitsPerColumn, cellsUpTo, lowestIndex} from './position';

const level: u64 = bitsPerColumn;
const rising: u64 = bitsPerColumn + 1;
const falling: u64 = bitsPerColumn - 1;

const leftColumns: u64 = 0x01_01_01_01;
const levelStarts: u64 = leftColumns * 0b111111;
const risingStarts: u64 = leftColumns * 0b000111;
const fallingStarts: u64 = leftColumns * 0b111000;
const diagonalShift: u64 = 32;
const allLines: u64 = levelStarts | (levelStarts << diagonalShift);

const linesByCell: usize = memory.data(64 * 8, 8);
const cellsByLine: usize = memory.data(64 * 8, 8);
const supportByLine: usize = memory.data(64 * 8, 8);

function runsOfFour(cells: u64, step: u64): u64 {
	const pairs = cells & (cells >> step);
	return pairs & (pairs >> (2 * step));
}

function extendToFour(starts: u64, step: u64): u64 {
	const pairs = starts | (starts << step);
	return pairs | (pairs << (2 * step));
}

/** The lines that lie wholly in `cells`. */
export function linesWithin(cells: u64): u64 {
	const diagonals = runsOfFour(cells, rising) | runsOfFour(cells, falling);
	return runsOfFour(cells, level) | (diagonals << diagonalShift);
}

export function hasVerticalLine(cells: u64): bool {
	return runsOfFour(cells, 1) !== 0;
}

/** The lines whose `nth` cell from the left, counted from 0, is one of `cells`. */
export function linesWithCellAt(cells: u64, nth: u64): u64 {
	const diagonals =
		((cells >> (nth * rising)) & risingStarts) | ((cells >> (nth * falling)) & fallingStarts);
	return ((cells >> (nth * level)) & levelStarts) | (diagonals << diagonalShift);
}

function cellsOfLines(lines: u64): u64 {
	const diagonals = lines >> diagonalShift;
	return (
		extendToFour(lines & levelStarts, level) |
		extendToFour(diagonals & risingStarts, rising) |
		extendToFour(diagonals & fallingStarts, falling)
	);
}

export function linesThrough(cellIndex: i32): u64 {
	return load<u64>(usize(cellIndex) << 3, linesByCell);
}

export function cellsOfLine(lineIndex: i32): u64 {
	return load<u64>(usize(lineIndex) << 3, cellsByLine);
}

/** A line's cells and all beneath them: what must be filled for the line to be made. */
export function supportOfLine(lineIndex: i32): u64 {
	return load<u64>(usize(lineIndex) << 3, supportByLine);
}

function tabulateLine(lineIndex: i32): void {
	const line = u64(1) << lineIndex;
	const cells = cellsOfLines(line);
	store<u64>(cellsByLine + (lineIndex << 3), cells);
	store<u64>(supportByLine + (lineIndex << 3), cellsUpTo(cells));
	for (let rest = cells; rest; rest &= rest - 1) {
		const cellIndex = lowestIndex(rest);
		store<u64>(linesByCell + (cellIndex << 3), linesThrough(cellIndex) | line);
	}
}

for (let rest = allLines; rest; rest &= rest - 1) tabulateLine(lowestIndex(rest));
