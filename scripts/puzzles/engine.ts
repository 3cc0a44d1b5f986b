// An engine in this thread: the generator asks millions of small questions.
import {readFileSync} from 'node:fs';
import {openBook} from '../../source/engine/classic/book.js';
import {loadKernel} from '../../source/engine/classic/kernel.js';
import {canPlay, openColumns, positionOf} from '../../source/engine/classic/position.js';
import {createSolver} from '../../source/engine/classic/solver.js';
import {chooseMove} from '../../source/engine/levels/choose-move.js';
import {findProof} from '../../source/engine/proofs/prove.js';
import type {Method, ProvingEngine} from '../../source/engine/prover.js';
import {finish} from '../../source/engine/search.js';
import {columns} from '../../source/rules/board.js';
import type {Moves} from '../../source/rules/game.js';

export type LocalEngine = ProvingEngine & {
	/** Whether just one column scores at least `target`, which is cheaper to know than the scores. */
	hasOneReaching(moves: Moves, target: number): boolean;
};

/** The proofs that are short enough to be a puzzle's point. */
export const plainMethods: readonly Method[] = ['sequence', 'follow-up', 'drawing-follow-up'];

/** It needs a build. Given `methods`, it proves by no others. */
export function createLocalEngine(methods?: readonly Method[]): LocalEngine {
	const built = new URL('../../dist/', import.meta.url);
	const solver = createSolver(
		loadKernel(built),
		openBook(readFileSync(new URL('book.bin', built))),
	);
	const isAllowed = (method: Method): boolean => methods?.includes(method) ?? true;
	return {
		score: async moves => finish(solver.score(positionOf(moves))),
		chooseMove: async (moves, request) => finish(chooseMove(solver, moves, request)),
		prove: async (moves, claim) =>
			findProof(moves, {...claim, methods: claim.methods.filter(isAllowed)}),

		async scoreColumns(moves) {
			const position = positionOf(moves);
			return columns.map(column =>
				canPlay(position, column) ? finish(solver.scoreColumn(position, column)) : null,
			);
		},

		hasOneReaching(moves, target) {
			const position = positionOf(moves);
			const reaches = (column: number): boolean => finish(solver.reaches(position, column, target));
			const open = openColumns(position);
			const first = open.findIndex(reaches);
			return first >= 0 && !open.slice(first + 1).some(reaches);
		},
	};
}
