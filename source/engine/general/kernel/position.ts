// The positions on the line being searched. There is one for each number of empty cells, and that
// number stands for it everywhere. "My" is the player to move.
import {and, Bits, loadBits, or, storeBits, without} from './bits';
import {cellsOfColumn, mostCells, playableCells} from './board';
import {firstOf} from './sets';
import {keyOf} from './table';
import {safeColumns, threatsOf} from './threats';

const mineField: usize = 0;
const filledField: usize = 16;
const myThreatsField: usize = 32;
const theirThreatsField: usize = 48;
const lastMoveField: usize = 64;
const threatsAfterField: usize = 80;
const positionBytes: usize = 256;

const positions: usize = memory.data((mostCells + 1) * i32(positionBytes), 64);

function fieldOf(empties: i32, field: usize): usize {
	return usize(empties) * positionBytes + (positions + field);
}

export function mineAt(empties: i32): Bits {
	return loadBits(fieldOf(empties, mineField));
}

export function filledAt(empties: i32): Bits {
	return loadBits(fieldOf(empties, filledField));
}

export function theirsAt(empties: i32): Bits {
	return without(filledAt(empties), mineAt(empties));
}

export function myThreatsAt(empties: i32): Bits {
	return loadBits(fieldOf(empties, myThreatsField));
}

export function theirThreatsAt(empties: i32): Bits {
	return loadBits(fieldOf(empties, theirThreatsField));
}

/** The cell just played, or 128 on an empty board. */
export function lastCellAt(empties: i32): i32 {
	return firstOf(loadBits(fieldOf(empties, lastMoveField)));
}

export function moveIn(empties: i32, column: i32): Bits {
	return and(playableCells(filledAt(empties)), cellsOfColumn(column));
}

/** The mover's threats once `column` is played. They must have been noted. */
export function threatsAfter(empties: i32, column: i32): Bits {
	return loadBits(fieldOf(empties, threatsAfterField + (usize(column) << 4)));
}

/** Notes the threats after each of `columns`, but stops with true if one leaves no safe reply. */
export function noteThreats(empties: i32, columns: i32): bool {
	for (let rest = columns; rest; rest &= rest - 1) {
		const move = moveIn(empties, ctz(rest));
		const filled = or(filledAt(empties), move);
		const threats = inline.always(threatsOf(or(mineAt(empties), move), filled));
		storeBits(fieldOf(empties, threatsAfterField + (usize(ctz(rest)) << 4)), threats);
		if (inline.always(safeColumns(filled, threats)) === 0) return true;
	}

	return false;
}

/** Makes the position at `empties - 1`. The threats after `column` must have been noted. */
export function play(empties: i32, column: i32): void {
	const move = moveIn(empties, column);
	storeBits(fieldOf(empties - 1, mineField), theirsAt(empties));
	storeBits(fieldOf(empties - 1, filledField), or(filledAt(empties), move));
	storeBits(fieldOf(empties - 1, myThreatsField), without(theirThreatsAt(empties), move));
	storeBits(fieldOf(empties - 1, theirThreatsField), threatsAfter(empties, column));
	storeBits(fieldOf(empties - 1, lastMoveField), move);
}

export function clearPosition(empties: i32): void {
	memory.fill(fieldOf(empties, 0), 0, positionBytes);
}

export function keyAt(empties: i32): Bits {
	return keyOf(mineAt(empties), filledAt(empties), empties);
}
