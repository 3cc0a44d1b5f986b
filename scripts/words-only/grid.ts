// The words-only player's own board. Nothing in this folder imports from source/, so that a fault
// in the prover cannot hide in the code that checks it.

export type Shape = {readonly columns: number; readonly rows: number; readonly connect: number};

/** Cells are numbered up each column, with empty ones all round, so that a run always ends. */
const stride: number = 12;
const directions: readonly number[] = [stride, 1, stride + 1, stride - 1];
const empty: number = 2;

const cellAt = (column: number, row: number): number => (column + 1) * stride + row + 1;

export class Grid {
	readonly shape: Shape;
	readonly moves: number[] = [];
	/** 0 for the first player's discs, and 1 for the second's. */
	readonly #cells: Uint8Array = new Uint8Array(stride * stride).fill(empty);
	/** Each column's discs as binary digits, after a leading 1. */
	readonly #stacks: number[];

	constructor(shape: Shape, moves: readonly number[]) {
		this.shape = shape;
		this.#stacks = Array.from({length: shape.columns}, () => 1);
		for (const column of moves) this.drop(column);
	}

	get mover(): number {
		return this.moves.length % 2;
	}

	get open(): number[] {
		const columns: number[] = [];
		for (let column = 0; column < this.shape.columns; column++)
			if (this.height(column) < this.shape.rows) columns.push(column);
		return columns;
	}

	get key(): string {
		return String.fromCharCode(...this.#stacks);
	}

	height(column: number): number {
		return 31 - Math.clz32(this.#stacks[column] ?? 1);
	}

	drop(column: number): void {
		this.#cells[cellAt(column, this.height(column))] = this.mover;
		this.#stacks[column] = 2 * (this.#stacks[column] ?? 1) + this.mover;
		this.moves.push(column);
	}

	/** Looks at the board after a move, and takes the move back. */
	after<Seen>(column: number, look: () => Seen): Seen {
		this.drop(column);
		const seen = look();
		this.moves.pop();
		this.#stacks[column] = (this.#stacks[column] ?? 2) >> 1;
		this.#cells[cellAt(column, this.height(column))] = empty;
		return seen;
	}

	#run(player: number, cell: number, step: number): number {
		let length = 0;
		while (this.#cells[cell + step * (length + 1)] === player) length++;
		return length;
	}

	/** Whether a disc of `player`'s would make a line, so many holes above where one would land. */
	makesLine(player: number, column: number, above: number = 0): boolean {
		const row = this.height(column) + above;
		if (row >= this.shape.rows) return false;
		const cell = cellAt(column, row);
		return directions.some(
			step =>
				1 + this.#run(player, cell, step) + this.#run(player, cell, -step) >= this.shape.connect,
		);
	}

	/** Where `player` could make a line with a disc dropped now. */
	winsOf(player: number): number[] {
		return this.open.filter(column => this.makesLine(player, column));
	}
}
