// An engine in this thread: the generator asks millions of small questions.

import {readFileSync} from 'node:fs';
import {openBook} from '../../source/engine/classic/book.js';
import {loadKernel} from '../../source/engine/classic/kernel.js';
import {canPlay, openColumns, positionOf} from '../../source/engine/classic/position.js';
import {createSolver} from '../../source/engine/classic/solver.js';
import type {ColumnScores} from '../../source/engine/engine.js';
import {chooseMove} from '../../source/engine/levels/choose-move.js';
import {findProof} from '../../source/engine/proofs/prove.js';
import type {Method, ProvingEngine} from '../../source/engine/prover.js';
import {finish} from '../../source/engine/search.js';
import {columnsOf} from '../../source/rules/board.js';
import type {GameRecord, Moves} from '../../source/rules/game.js';
import {standardRules} from '../../source/rules/rules.js';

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
	async function scoreColumns({moves}: GameRecord): Promise<ColumnScores> {
		const position = positionOf(moves);
		return columnsOf(standardRules).map(column =>
			canPlay(position, column) ? finish(solver.scoreColumn(position, column)) : null,
		);
	}

	return {
		score: async ({moves}) => finish(solver.score(positionOf(moves))),
		scoreColumns,
		assessColumns: scoreColumns,
		chooseMove: async (game, request) => finish(chooseMove(solver, game, request)),
		prove: async (game, claim) =>
			findProof(game, {...claim, methods: claim.methods.filter(isAllowed)}),

		hasOneReaching(moves, target) {
			const position = positionOf(moves);
			const reaches = (column: number): boolean => finish(solver.reaches(position, column, target));
			const open = openColumns(position);
			const first = open.findIndex(reaches);
			return first >= 0 && !open.slice(first + 1).some(reaches);
		},
	};
}
