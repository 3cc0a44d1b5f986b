// A board that is changed in place and knows its threats, because proofs visit millions.
import {cellAt, cellCountOf, columnOf, columnsOf, rowOf} from '../../rules/board.js';
import type {GameRecord} from '../../rules/game.js';
import type {Rules} from '../../rules/rules.js';
import {type ColumnSet, noColumns, only, setOf} from './column-set.js';
import {gapWeight, type Tables, tablesOf} from './tables.js';

export class Board {
	readonly cellCount: number;
	discs: number = 0;
	/** Together these are different for every position. On a small board, `highKey` stays 0. */
	lowKey: number = 0;
	highKey: number = 0;
	open: ColumnSet;
	/** The columns with an odd number of empty cells. */
	odd: ColumnSet;
	readonly #rules: Rules;
	readonly #tables: Tables;
	readonly #moves: Uint8Array;
	readonly #heights: Uint8Array;
	/** By line and then player, the sum of the gaps. */
	readonly #gaps: Uint16Array;
	/** By cell and then player, the lines that lack only that cell. */
	readonly #threats: Uint8Array;
	/** By the number of discs and then player, the columns where a disc would land on a threat. */
	readonly #ready: Uint16Array;
	/** The same, where it would land just under one. */
	readonly #under: Uint16Array;

	constructor({rules, moves}: GameRecord) {
		this.cellCount = cellCountOf(rules);
		this.open = setOf(columnsOf(rules));
		this.odd = rules.rows % 2 === 1 ? this.open : noColumns;
		this.#rules = rules;
		this.#tables = tablesOf(rules);
		this.#moves = new Uint8Array(this.cellCount);
		this.#heights = new Uint8Array(rules.columns);
		this.#gaps = this.#tables.gaps.slice();
		this.#threats = new Uint8Array(2 * cellAt(rules.columns, 0));
		this.#ready = new Uint16Array(2 * (this.cellCount + 1));
		this.#under = this.#ready.slice();
		for (const column of moves) this.play(column);
	}

	get record(): GameRecord {
		return {rules: this.#rules, moves: [...this.#moves.subarray(0, this.discs)]};
	}

	get lastColumn(): number {
		return this.#moves[this.discs - 1] ?? 0;
	}

	/** Different for every position. It is slower than its halves, but suits a `Map`. */
	get key(): number | string {
		return this.highKey === 0 ? this.lowKey : `${this.lowKey} ${this.highKey}`;
	}

	/** Different for every position and last move. */
	get situation(): string {
		return `${this.key} ${this.lastColumn}`;
	}

	/** Where the mover would complete a line. */
	get wins(): ColumnSet {
		return this.#ready[2 * this.discs + (this.discs & 1)] as number;
	}

	/** Where the mover's opponent would. */
	get blocks(): ColumnSet {
		return this.#ready[2 * this.discs + (~this.discs & 1)] as number;
	}

	/** The moves that leave the opponent no ready threat. */
	get safe(): ColumnSet {
		const {blocks} = this;
		if (blocks & (blocks - 1)) return noColumns;
		return (blocks || this.open) & ~this.underTheirs;
	}

	/** Where a disc would land just under a threat of the mover's. */
	get underOwn(): ColumnSet {
		return this.#under[2 * this.discs + (this.discs & 1)] as number;
	}

	/** Where it would land just under one of the opponent's. */
	get underTheirs(): ColumnSet {
		return this.#under[2 * this.discs + (~this.discs & 1)] as number;
	}

	/** The most central first. */
	list(set: ColumnSet): readonly number[] {
		return this.#tables.lists[set] ?? [];
	}

	/** One column, or two that are equally near. */
	nearestMiddle(set: ColumnSet): ColumnSet {
		const [nearest = 0] = this.list(set);
		return set & (only(nearest) | only(this.#rules.columns - 1 - nearest));
	}

	/** For a full column, this is no cell. */
	landingCell(column: number): number {
		return cellAt(column, this.#heights[column] as number);
	}

	play(column: number): void {
		const cell = this.landingCell(column);
		const player = this.discs & 1;
		this.#toggle(column, cell, 1);
		this.#moves[this.discs++] = column;
		this.#raiseLanding(column, 0);
		this.#raiseLanding(column, 1);
		const lines = this.#tables.linesThrough[cell] as Uint8Array;
		for (let nth = 0; nth < lines.length; nth++) {
			const at = 2 * (lines[nth] as number) + player;
			const gaps = (this.#gaps[at] as number) - gapWeight - cell;
			this.#gaps[at] = gaps;
			if (gaps > 0 && gaps < 2 * gapWeight) this.#addThreat(gaps - gapWeight, player);
		}
	}

	undo(): void {
		const column = this.lastColumn;
		const cell = this.landingCell(column) - 1;
		const player = --this.discs & 1;
		this.#toggle(column, cell, -1);
		const lines = this.#tables.linesThrough[cell] as Uint8Array;
		for (let nth = 0; nth < lines.length; nth++) {
			const at = 2 * (lines[nth] as number) + player;
			const gaps = this.#gaps[at] as number;
			this.#gaps[at] = gaps + gapWeight + cell;
			if (gaps > 0 && gaps < 2 * gapWeight)
				(this.#threats[2 * (gaps - gapWeight) + player] as number)--;
		}
	}

	#toggle(column: number, cell: number, sign: 1 | -1): void {
		const digit = sign * ((this.discs & 1) + 1);
		const height = (this.#heights[column] as number) + sign;
		this.#heights[column] = height;
		this.lowKey += digit * (this.#tables.lowWeights[cell] as number);
		this.highKey += digit * (this.#tables.highWeights[cell] as number);
		this.odd ^= only(column);
		this.open = height === this.#rules.rows ? this.open & ~only(column) : this.open | only(column);
	}

	/** In the column that was just played, each of a player's threats has come a row nearer. */
	#raiseLanding(column: number, player: number): void {
		const at = 2 * this.discs + player;
		const played = only(column);
		const under = this.#under[at - 2] as number;
		const isUnder =
			(this.open & played) !== noColumns &&
			(this.#threats[2 * (this.landingCell(column) + 1) + player] as number) > 0;
		this.#ready[at] = ((this.#ready[at - 2] as number) & ~played) | (under & played);
		this.#under[at] = isUnder ? under | played : under & ~played;
	}

	#addThreat(cell: number, player: number): void {
		(this.#threats[2 * cell + player] as number)++;
		const column = columnOf(cell);
		const rise = rowOf(cell) - (this.#heights[column] as number);
		if (rise === 0) (this.#ready[2 * this.discs + player] as number) |= only(column);
		if (rise === 1) (this.#under[2 * this.discs + player] as number) |= only(column);
	}
}
