// The words-only player's own board. Nothing in this folder imports from source/, so that a fault
// in the prover cannot hide in the code that checks it.

export type Shape = {readonly columns: number; readonly rows: number; readonly connect: number};

const directions = [
	[1, 0],
	[0, 1],
	[1, 1],
	[1, -1],
] as const;

export class Grid {
	readonly shape: Shape;
	readonly moves: number[] = [];
	/** Each column's discs from the bottom: 0 for the first player's, and 1 for the second's. */
	readonly #stacks: number[][];

	constructor(shape: Shape, moves: readonly number[]) {
		this.shape = shape;
		this.#stacks = Array.from({length: shape.columns}, () => []);
		for (const column of moves) this.drop(column);
	}

	get mover(): number {
		return this.moves.length % 2;
	}

	get open(): number[] {
		return [...this.#stacks.keys()].filter(column => this.height(column) < this.shape.rows);
	}

	get key(): string {
		return String.fromCharCode(
			...this.#stacks.map(stack => stack.reduce((code, disc) => 2 * code + disc, 1)),
		);
	}

	height(column: number): number {
		return this.#stacks[column]?.length ?? 0;
	}

	drop(column: number): void {
		this.#stacks[column]?.push(this.mover);
		this.moves.push(column);
	}

	/** Looks at the board after a move, and takes the move back. */
	after<Seen>(column: number, look: () => Seen): Seen {
		this.drop(column);
		const seen = look();
		this.#stacks[this.moves.pop() ?? 0]?.pop();
		return seen;
	}

	/** Whether a disc of `player`'s would make a line, so many holes above where one would land. */
	makesLine(player: number, column: number, above: number = 0): boolean {
		const row = this.height(column) + above;
		const run = (across: number, up: number): number => {
			let length = 0;
			while (this.#stacks[column + across * (length + 1)]?.[row + up * (length + 1)] === player)
				length++;
			return length;
		};
		return (
			row < this.shape.rows &&
			directions.some(
				([across, up]) => 1 + run(across, up) + run(-across, -up) >= this.shape.connect,
			)
		);
	}

	/** Where `player` could make a line with a disc dropped now. */
	winsOf(player: number): number[] {
		return this.open.filter(column => this.makesLine(player, column));
	}
}
