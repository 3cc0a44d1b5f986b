// Each method is a test of the board just after the attacker's first move.
import {noColumns, only} from './board.js';
import type {Test, Tree} from './tree.js';

/** The move made a ready threat, and so does each one after it. At most `threats` are made. */
export function sequence(tree: Tree, threats: number): Test {
	const {board} = tree;
	const last = board.discs + 2 * threats - 1;
	const goesOn: Test = () => board.discs < last && tree.someMove(board.safe(), forces);
	const forces: Test = tree.remembered(
		() => board.blocks() !== noColumns && tree.everyReply(goesOn),
	);
	return forces;
}

/** Block if you must, and otherwise play on top; if that column is full, choose. */
export function followUp(tree: Tree, goal: 'win' | 'draw'): Test {
	const {board} = tree;
	const answers: Test = () => {
		if (board.isFull) return goal === 'draw';
		const safe = board.safe();
		const ruled = board.blocks() || only(board.lastColumn) & board.open();
		if (ruled === noColumns) return tree.someMove(safe, holds);
		return (ruled & safe) !== noColumns && tree.after(Math.log2(ruled), holds);
	};
	const holds: Test = tree.remembered(() =>
		board.isFull ? goal === 'draw' : tree.everyReply(answers),
	);
	return holds;
}
