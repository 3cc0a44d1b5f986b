// The two steps of every proof: some move of the attacker's works, and every reply fails.
// Both sides make only safe moves, so whoever is to move never has a ready threat.
import type {Moves} from '../../rules/game.js';
import {centreFirst} from '../solver/position.js';
import type {Search} from '../solver/search.js';
import {Board, type ColumnSet, has} from './board.js';

/** Whether the attacker's claim holds on the board as it stands. */
export type Test = () => boolean;

/** A few milliseconds' work. */
const nodesPerSlice: number = 20_000;
const sliceOver: Error = new Error('The slice is over.');

export class Tree {
	readonly board: Board;
	/** A move that was proved to work, by the situation that it was played in. */
	readonly choices = new Map<number, number>();
	#nodes: number = 0;
	#sliceEnd: number = 0;

	constructor(moves: Moves) {
		this.board = new Board(moves);
	}

	after<Value>(column: number, look: () => Value): Value {
		if (++this.#nodes > this.#sliceEnd) throw sliceOver;
		this.board.play(column);
		const value = look();
		this.board.undo();
		return value;
	}

	someMove(columns: ColumnSet, holds: Test): boolean {
		for (const column of centreFirst) {
			if (!has(columns, column) || !this.after(column, holds)) continue;
			this.choices.set(this.board.situation, column);
			return true;
		}

		return false;
	}

	/** True, too, for a defender with no safe move; so test first for a full board. */
	everyReply(holds: Test): boolean {
		const replies = this.board.safe();
		for (const column of centreFirst) {
			if (has(replies, column) && !this.after(column, holds)) return false;
		}

		return true;
	}

	/** Remembers the answer for each position. */
	remembered(test: Test): Test {
		const known = new Map<number, boolean>();
		return () => {
			const {key} = this.board;
			let holds = known.get(key);
			if (holds === undefined) {
				holds = test();
				known.set(key, holds);
			}

			return holds;
		};
	}

	/**
	 * Runs `search` in slices, and gives up once the tree has had `nodeLimit` nodes. Each slice
	 * starts again from the top, and what was remembered carries it back to where it was.
	 */
	*run<Value>(search: () => Value, nodeLimit: number): Search<Value | undefined> {
		const {discs} = this.board;
		while (this.#nodes < nodeLimit) {
			this.#sliceEnd = Math.min(this.#nodes + nodesPerSlice, nodeLimit);
			try {
				return search();
			} catch (error) {
				if (error !== sliceOver) throw error;
				while (this.board.discs > discs) this.board.undo();
			}

			yield;
		}

		return undefined;
	}
}
