// A board that is changed in place and keeps count of threats, because proofs visit millions.
import {cellAt, cellCount, columnCount, lineLength, rowCount} from '../../rules/board.js';
import type {Moves} from '../../rules/game.js';
import {lines} from '../../rules/lines.js';

/** One bit a column, with column 0 lowest. */
export type ColumnSet = number;

export const noColumns: ColumnSet = 0;

export function only(column: number): ColumnSet {
	return 1 << column;
}

export function has(set: ColumnSet, column: number): boolean {
	return (set & only(column)) !== 0;
}

const cells: readonly number[] = Array.from({length: cellCount}, (_, cell) => cell);
const linesByCell: readonly Uint8Array[] = cells.map(cell =>
	Uint8Array.from(lines.flatMap((line, index) => (line.includes(cell) ? [index] : []))),
);
const cellSums: Uint8Array = Uint8Array.from(lines, line => line.reduce((a, b) => a + b));

/** A column's discs are the digits 1 and 2 of a number in base 2, which fits in seven bits. */
const keyWeights: Float64Array = Float64Array.from(
	cells,
	cell => 2 ** (cell + Math.floor(cell / rowCount)),
);

/** A line's tally gains 1 for a disc of the first player, and this for one of the second. */
const secondsWorth: number = lineLength + 1;

export class Board {
	discs: number = 0;
	/** Different for every position. */
	key: number = 0;
	readonly #moves = new Uint8Array(cellCount);
	readonly #heights = new Uint8Array(columnCount);
	readonly #tallies = new Uint8Array(lines.length);
	/** The sum of each line's empty cells, which names the last one. */
	readonly #gaps = cellSums.slice();
	/** For each player and empty cell, the lines that it would complete. */
	readonly #threats = new Uint8Array(2 * cellCount);

	constructor(moves: Moves) {
		for (const column of moves) this.play(column);
	}

	get lastColumn(): number {
		return this.#moves[this.discs - 1] ?? 0;
	}

	/** Different for every position and last move. */
	get situation(): number {
		return this.key * columnCount + this.lastColumn;
	}

	get isFull(): boolean {
		return this.discs === cellCount;
	}

	height(column: number): number {
		return this.#heights[column] ?? 0;
	}

	play(column: number): void {
		const row = this.height(column);
		this.#count(cellAt(column, row), 1);
		this.#heights[column] = row + 1;
		this.#moves[this.discs++] = column;
	}

	undo(): void {
		const column = this.lastColumn;
		const row = this.height(column) - 1;
		this.discs--;
		this.#heights[column] = row;
		this.#count(cellAt(column, row), -1);
	}

	#count(cell: number, sign: 1 | -1): void {
		const player = this.discs & 1;
		const worth = player === 0 ? 1 : secondsWorth;
		const through = linesByCell[cell] as Uint8Array;
		const tallies = this.#tallies;
		const gaps = this.#gaps;
		for (let index = 0; index < through.length; index++) {
			const line = through[index] as number;
			const tally = tallies[line] as number;
			const gap = gaps[line] as number;
			tallies[line] = tally + sign * worth;
			gaps[line] = gap - sign * cell;
			// The tally and the gap that matter are those with the disc on the board.
			if ((sign > 0 ? tally + worth : tally) !== (lineLength - 1) * worth) continue;
			const threat = player * cellCount + (sign > 0 ? gap - cell : gap);
			this.#threats[threat] = (this.#threats[threat] as number) + sign;
		}

		this.key += sign * (player + 1) * (keyWeights[cell] as number);
	}

	/** The columns where a player has a threat `rise` rows above where a disc would land. */
	#threatened(player: number, rise: number): ColumnSet {
		let set = noColumns;
		for (let column = 0; column < columnCount; column++) {
			const row = this.height(column) + rise;
			if (row < rowCount && this.#threats[player * cellCount + cellAt(column, row)] !== 0) {
				set |= only(column);
			}
		}

		return set;
	}

	open(): ColumnSet {
		let set = noColumns;
		for (let column = 0; column < columnCount; column++) {
			if (this.height(column) < rowCount) set |= only(column);
		}

		return set;
	}

	/** Where the mover would complete a four. */
	wins(): ColumnSet {
		return this.#threatened(this.discs & 1, 0);
	}

	/** Where the mover's opponent would. */
	blocks(): ColumnSet {
		return this.#threatened(~this.discs & 1, 0);
	}

	/** The moves that leave the opponent no ready threat. */
	safe(): ColumnSet {
		const blocks = this.blocks();
		if (blocks & (blocks - 1)) return noColumns;
		return (blocks || this.open()) & ~this.#threatened(~this.discs & 1, 1);
	}
}
