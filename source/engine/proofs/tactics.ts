// The parts that methods are made of. Each tests the board just after a move of the attacker's.
import {columnOf} from '../../rules/board.js';
import type {Pair} from '../prover.js';
import type {Board} from './board.js';
import {type ColumnSet, noColumns, only} from './column-set.js';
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

/** The other cell of the pair, if the last disc took one and that is still free; or else on top. */
function answerTo(board: Board, pair: Pair | undefined): ColumnSet {
	const {lastColumn, open} = board;
	const side = pair?.indexOf(board.landingCell(lastColumn) - 1) ?? -1;
	const other = side === -1 ? undefined : pair?.[1 - side];
	const isFree = other !== undefined && board.landingCell(columnOf(other)) === other;
	return only(isFree ? columnOf(other) : lastColumn) & open;
}

/** Block if you must, and otherwise play on top; if that column is full, choose. */
export function followUp(tree: Tree, pair?: Pair): Test {
	const {board} = tree;
	const strategy: Strategy = {
		pair,
		answer() {
			const {blocks, odd, safe} = board;
			const ruled = blocks || answerTo(board, pair);
			if (ruled !== noColumns) return tree.someMove(ruled & safe, holds);
			// A disc in an odd column leaves it even, which is what follow-up wants.
			return tree.someMove(safe & odd, holds) ?? tree.someMove(safe & ~odd, holds);
		},
	};
	const holds: Test = tree.everyReply(strategy);
	return holds;
}

/** Follow-up with any one pair of the cells where a disc would land now: Allis's baseinverse. */
export function pairedFollowUp(tree: Tree): Test {
	const {board} = tree;
	const tests = new Map<number, Test>();
	return () => {
		const cells = board.list(board.open).map(column => board.landingCell(column));
		for (const left of cells) {
			for (const right of cells.filter(cell => cell > left)) {
				const name = left * 100 + right;
				const test = tests.get(name) ?? followUp(tree, [left, right]);
				tests.set(name, test);
				const strategy = test();
				if (strategy) return strategy;
			}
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
