// A set of cells is a u64 with a byte for each column. The two spare bits on top of a column keep
// shifts and carries out of its neighbours.
//
//   row 6    5 13 21 29 37 45 53    even
//   row 5    4 12 20 28 36 44 52    odd
//   row 4    3 11 19 27 35 43 51    even
//   row 3    2 10 18 26 34 42 50    odd
//   row 2    1  9 17 25 33 41 49    even
//   row 1    0  8 16 24 32 40 48    odd
//
// A position is two such sets: `mine`, the discs of the player to move, and `filled`, all discs.

export const columnCount: i32 = 7;
export const cellCount: i32 = 42;
export const bitsPerColumn: i32 = 8;
export const cellBits: i32 = columnCount * bitsPerColumn;

export const bottomRow: u64 = 0x01_01_01_01_01_01_01;
export const firstColumn: u64 = 0b111111;
export const allCells: u64 = bottomRow * firstColumn;
export const oddRows: u64 = bottomRow * 0b010101;
export const evenRows: u64 = bottomRow * 0b101010;

export function count(set: u64): i32 {
	return i32(popcnt(set));
}

export function lowestBit(set: u64): u64 {
	return set & (0 - set);
}

export function lowestIndex(set: u64): i32 {
	return i32(ctz(set));
}

export function hasSeveral(set: u64): bool {
	return (set & (set - 1)) !== 0;
}

/** Where a disc would land in each column that has room. */
export function playableCells(filled: u64): u64 {
	return (filled + bottomRow) & allCells;
}

/** The whole column of a single cell. */
export function columnOf(cell: u64): u64 {
	return firstColumn << (ctz(cell) & ~7);
}

/** In each column, the cells from the lowest of `cells` to the top. */
export function cellsFrom(cells: u64): u64 {
	const stops = cells | (bottomRow << 6);
	return ~((stops - bottomRow) & ~stops) & allCells;
}

/** In each column, the cells from the bottom to the highest of `cells`. */
export function cellsUpTo(cells: u64): u64 {
	let below = cells | ((cells >> 1) & allCells);
	below |= (below >> 2) & allCells;
	return below | ((below >> 2) & allCells);
}

export function mirror(cells: u64): u64 {
	return bswap<u64>(cells) >> bitsPerColumn;
}
