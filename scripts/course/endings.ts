// The moves that need no remembering: forced ones, and those that start a proof.

import {Board} from '../../source/engine/proofs/board.js';
import {setOf} from '../../source/engine/proofs/column-set.js';
import {recipes} from '../../source/engine/proofs/methods.js';
import {Tree} from '../../source/engine/proofs/tree.js';
import {finish} from '../../source/engine/search.js';
import {gameOf, type Moves} from '../../source/rules/game.js';
import {mirrorColumn} from '../../source/study/course/position-id.js';
import type {EndingKind} from '../../source/study/course/row.js';

export type Ending = {readonly column: number; readonly kind: EndingKind};

export function winInOne(moves: Moves): number | undefined {
	const board = new Board(gameOf(moves));
	return board.list(board.wins)[0];
}

/** Those that leave the opponent no win in one, the most central first. */
export function safeColumns(moves: Moves): readonly number[] {
	const board = new Board(gameOf(moves));
	return board.list(board.safe);
}

/**
 * The prover's own search, to its own limit. It stops short of writing the proof out, which takes
 * twice as long as finding it. Returns how many of the method's tests failed first: the fewer, the
 * shorter the sequence or the lead.
 */
function lengthOfProof(moves: Moves, kind: EndingKind, column: number): number | undefined {
	const {goal, nodes, fewestDiscs = 0, tests} = recipes[kind];
	if (moves.length < fewestDiscs) return undefined;
	const tree = new Tree(gameOf(moves), goal);
	const start = setOf([column]) & tree.board.safe;
	let failed = 0;
	for (const test of tests(tree)) {
		if (finish(tree.run(() => tree.someMove(start, test), nodes))) return failed;
		failed++;
	}

	return undefined;
}

/** The search takes the columns in one order, so a limit may stop it on one side alone. */
function isProvedMirrored(moves: Moves, kind: EndingKind, column: number): boolean {
	return lengthOfProof(moves.map(mirrorColumn), kind, mirrorColumn(column)) !== undefined;
}

function provedColumn(
	moves: Moves,
	kind: EndingKind,
	columns: readonly number[],
): number | undefined {
	const lengthOf = (column: number): number | undefined => lengthOfProof(moves, kind, column);
	// Only sequences are cheap enough to try them all for the shortest.
	const ordered =
		kind === 'sequence'
			? columns
					.map(column => ({column, length: lengthOf(column) ?? -1}))
					.filter(({length}) => length >= 0)
					.sort((a, b) => a.length - b.length)
					.map(({column}) => column)
			: columns;
	return ordered.find(
		column => lengthOf(column) !== undefined && isProvedMirrored(moves, kind, column),
	);
}

/** The first of `kinds` that one of `columns` starts. The mover has no win in one. */
export function findEnding(
	moves: Moves,
	kinds: readonly EndingKind[],
	columns: readonly number[],
): Ending | undefined {
	for (const kind of kinds) {
		const column = provedColumn(moves, kind, columns);
		if (column !== undefined) return {column, kind};
	}

	return undefined;
}
