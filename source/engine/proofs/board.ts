// A board that is changed in place and knows its threats, because proofs visit millions.
import {cellAt, cellCount, columnCount, columnOf, rowOf} from '../../rules/board.js';
import type {Moves} from '../../rules/game.js';
import {allColumns, type ColumnSet, noColumns, only} from './column-set.js';
import {
	bitOf,
	directionCount,
	lowerThreats,
	patternCount,
	places,
	trackCount,
	tracks,
	upperThreats,
} from './tracks.js';

const cells: readonly number[] = Array.from({length: cellCount}, (_, cell) => cell);

/** A column's discs are the digits 1 and 2 of a number in base 2, which fits in seven bits. */
const keyWeights: Float64Array = Float64Array.from(cells, cell => 2 ** (cell + columnOf(cell)));

/** What changes in a set of landing cells when a disc fills a cell. */
function risesOf(half: 0 | 1): Int32Array {
	const bit = (cell: number, rise: number): number =>
		bitOf(half, columnOf(cell), rowOf(cell) + rise);
	return Int32Array.from(cells, cell => bit(cell, 0) | bit(cell, 1));
}

const lowerRises: Int32Array = risesOf(0);
const upperRises: Int32Array = risesOf(1);

function columnsOf(cellSet: number): ColumnSet {
	return (cellSet | (cellSet >> 8) | (cellSet >> 16)) & allColumns;
}

export class Board {
	discs: number = 0;
	/** Different for every position. */
	key: number = 0;
	/** The columns with an odd number of discs. */
	odd: ColumnSet = noColumns;
	readonly #moves = new Uint8Array(cellCount);
	readonly #heights = new Uint8Array(columnCount);
	/** By player and track. */
	readonly #patterns = new Uint8Array(2 * trackCount);
	/** The mover's threats, by the number of discs. The next entry is the opponent's. */
	readonly #lower = new Int32Array(cellCount + 2);
	readonly #upper = new Int32Array(cellCount + 2);
	#lowerLandings: number = allColumns;
	#upperLandings: number = 0;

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

	get open(): ColumnSet {
		return columnsOf(this.#lowerLandings | this.#upperLandings);
	}

	/** Where the mover would complete a four. */
	get wins(): ColumnSet {
		return this.#ready(this.discs);
	}

	/** Where the mover's opponent would. */
	get blocks(): ColumnSet {
		return this.#ready(this.discs + 1);
	}

	/** The moves that leave the opponent no ready threat. */
	get safe(): ColumnSet {
		const {blocks} = this;
		if (blocks & (blocks - 1)) return noColumns;
		const lower = this.#lower[this.discs + 1] as number;
		const upper = this.#upper[this.discs + 1] as number;
		// The threats, each moved down a row.
		const under =
			(((lower >> 8) | (upper << 16)) & this.#lowerLandings) | ((upper >> 8) & this.#upperLandings);
		return (blocks || this.open) & ~columnsOf(under);
	}

	/** For a full column, this is no cell of that column. */
	landingCell(column: number): number {
		return cellAt(column, this.#heights[column] as number);
	}

	play(column: number): void {
		const {discs} = this;
		const cell = this.landingCell(column);
		this.#toggle(column, cell, 1);
		let lower = this.#lower[discs] as number;
		let upper = this.#upper[discs] as number;
		for (let at = cell * directionCount; at < (cell + 1) * directionCount; at++) {
			const track = tracks[at] as number;
			const pattern = this.#patterns[(discs & 1) * trackCount + track] as number;
			lower |= lowerThreats[track * patternCount + pattern] as number;
			upper |= upperThreats[track * patternCount + pattern] as number;
		}

		this.#lower[discs + 2] = lower;
		this.#upper[discs + 2] = upper;
		this.#moves[this.discs++] = column;
	}

	undo(): void {
		const column = this.lastColumn;
		this.discs--;
		this.#toggle(column, this.landingCell(column) - 1, -1);
	}

	#toggle(column: number, cell: number, sign: 1 | -1): void {
		const player = this.discs & 1;
		(this.#heights[column] as number) += sign;
		this.key += sign * (player + 1) * (keyWeights[cell] as number);
		this.odd ^= only(column);
		this.#lowerLandings ^= lowerRises[cell] as number;
		this.#upperLandings ^= upperRises[cell] as number;
		for (let at = cell * directionCount; at < (cell + 1) * directionCount; at++) {
			(this.#patterns[player * trackCount + (tracks[at] as number)] as number) ^= places[
				at
			] as number;
		}
	}

	#ready(entry: number): ColumnSet {
		const lower = (this.#lower[entry] as number) & this.#lowerLandings;
		return columnsOf(lower | ((this.#upper[entry] as number) & this.#upperLandings));
	}
}
