// The parts that methods are made of. Each tests the board just after a move of the attacker's.
import type {Pair} from '../prover.js';
import type {Board} from './board.js';
import {noColumns, only} from './column-set.js';
import {otherOfPair} from './rule.js';
import type {Strategy, Test, Tree} from './tree.js';

/** The move made a ready threat, and so does each one after it, until there are `discs` discs. */
export function sequence(tree: Tree, discs: number = tree.board.cellCount): Test {
	const {board} = tree;
	const strategy: Strategy = {
		answer: () => (board.discs < discs ? tree.someMove(board.safe, forces) : null),
	};
	const wins = tree.everyReply(strategy);
	const forces: Test = () => (board.blocks === noColumns ? null : wins());
	return forces;
}

/** Block if you must, and otherwise play on top; if that column is full, choose. */
export function followUp(tree: Tree, pair?: Pair): Test {
	const {board} = tree;
	const strategy: Strategy = {
		terms: {pair},
		answer() {
			const {blocks, odd, safe, open, lastColumn} = board;
			const ruled = blocks || otherOfPair(board, pair) || only(lastColumn) & open;
			if (ruled !== noColumns) return tree.someMove(ruled & safe, holds);
			// A disc in an odd column leaves it even, which is what follow-up wants.
			return tree.someMove(safe & odd, holds) ?? tree.someMove(safe & ~odd, holds);
		},
	};
	const holds: Test = tree.everyReply(strategy);
	return holds;
}

/** Every two cells where a disc would land now, the most central first. */
export function pairsOn(board: Board): Pair[] {
	const cells = board.list(board.open).map(column => board.landingCell(column));
	return cells.flatMap(left =>
		cells.filter(cell => cell > left).map((right): Pair => [left, right]),
	);
}

/** Follow-up with any one pair of the cells where a disc would land now: Allis's baseinverse. */
export function pairedFollowUp(tree: Tree): Test {
	const {board} = tree;
	const tests = new Map<number, Test>();
	return () => {
		for (const pair of pairsOn(board)) {
			const name = pair[0] * 100 + pair[1];
			const test = tests.get(name) ?? followUp(tree, pair);
			tests.set(name, test);
			const strategy = test();
			if (strategy) return strategy;
		}

		return null;
	};
}

export function either(first: Test, second: Test): Test {
	return () => first() ?? second();
}

/** The move made a ready threat, and after the block some move passes `test`. */
export function afterThreat(tree: Tree, test: Test): Test {
	const {board} = tree;
	const strategy: Strategy = {isLead: true, answer: () => tree.someMove(board.safe, test)};
	const holds = tree.everyReply(strategy);
	return () => (board.blocks === noColumns ? null : holds());
}

/** After any reply at all, some move passes `test`. */
export function afterAnyReply(tree: Tree, test: Test): Test {
	const strategy: Strategy = {answer: () => tree.someMove(tree.board.safe, test)};
	return tree.everyReply(strategy);
}
