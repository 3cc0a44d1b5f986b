// The steps of a proof: some move of the attacker's works, or every one, and every reply fails.
// Both sides make only safe moves, so whoever is to move never has a ready threat.
import type {GameRecord} from '../../rules/game.js';
import type {Terms} from '../prover.js';
import type {Search} from '../search.js';
import {Board} from './board.js';
import {type ColumnSet, noColumns, only} from './column-set.js';
import {Verdicts} from './verdicts.js';

/** A move that is proved to work, and how the attacker answers the reply to it. */
export type Step = {readonly column: number; readonly next: Strategy};

export type Strategy = {
	/** With the attacker to move. */
	readonly answer: () => Step | null;
	/** It comes before the plan proper. */
	readonly isLead?: boolean;
	readonly terms?: Terms;
};

/** With the defender to move: a strategy that meets every reply. */
export type Test = () => Strategy | null;

/** A few milliseconds' work. */
const nodesPerSlice: number = 20_000;
const sliceOver: Error = new Error('The slice is over.');

export class Tree {
	readonly board: Board;
	readonly isDrawEnough: boolean;
	#nodes: number = 0;
	#sliceEnd: number = 0;

	constructor(game: GameRecord, goal: 'win' | 'draw') {
		this.board = new Board(game);
		this.isDrawEnough = goal === 'draw';
	}

	play(column: number): void {
		if (++this.#nodes > this.#sliceEnd) throw sliceOver;
		this.board.play(column);
	}

	someMove(columns: ColumnSet, test: Test): Step | null {
		for (const column of this.board.list(columns)) {
			this.play(column);
			const next = test();
			this.board.undo();
			if (next) return {column, next};
		}

		return null;
	}

	/** The first of `columns`, if all of them pass. */
	everyMove(columns: ColumnSet, test: Test): Step | null {
		let first: Step | null = null;
		for (const column of this.board.list(columns)) {
			const step = this.someMove(only(column), test);
			if (!step) return null;
			first ??= step;
		}

		return first;
	}

	/** Tests whether `strategy` meets every reply, and remembers. With no safe reply, it does. */
	everyReply(strategy: Strategy): Test {
		const known = new Verdicts();
		return () => {
			const {open, odd} = this.board;
			if (open === noColumns) return this.isDrawEnough ? strategy : null;
			let holds = known.get(this.board);
			if (holds === undefined) {
				// Follow-up has no choice to make in an even column, so those refute it soonest.
				const {safe} = this.board;
				holds = this.#meets(safe & ~odd, strategy) && this.#meets(safe & odd, strategy);
				known.add(this.board, holds);
			}

			return holds ? strategy : null;
		};
	}

	#meets(replies: ColumnSet, {answer}: Strategy): boolean {
		for (const column of this.board.list(replies)) {
			this.play(column);
			const isMet = this.board.open === noColumns ? this.isDrawEnough : answer() !== null;
			this.board.undo();
			if (!isMet) return false;
		}

		return true;
	}

	/**
	 * Runs `search` in slices, and gives up once the tree has had `nodeLimit` nodes. Each slice
	 * starts again from the top, and what was remembered carries it back to where it was.
	 */
	*run<Value>(search: () => Value, nodeLimit: number): Search<Value | null> {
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

		return null;
	}
}
