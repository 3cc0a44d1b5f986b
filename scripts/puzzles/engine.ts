// An engine in this thread: the generator asks millions of small questions.
import {scoreColumns} from '../../source/engine/columns.js';
import type {ColumnScores} from '../../source/engine/engine.js';
import {chooseMove} from '../../source/engine/levels/choose-move.js';
import {findProof} from '../../source/engine/proofs/prove.js';
import type {Method, ProvingEngine} from '../../source/engine/prover.js';
import {finish} from '../../source/engine/search.js';
import {openSolvers} from '../../source/engine/solvers.js';
import {type GameRecord, gameOf, legalColumns, type Moves} from '../../source/rules/game.js';

export type LocalEngine = ProvingEngine & {
	/** Whether just one column scores at least `target`, which is cheaper to know than the scores. */
	hasOneReaching(moves: Moves, target: number): boolean;
};

/** The proofs that are short enough to be a puzzle's point. */
export const plainMethods: readonly Method[] = ['sequence', 'follow-up', 'drawing-follow-up'];

/** It needs a build. Given `methods`, it proves by no others. */
export function createLocalEngine(methods?: readonly Method[]): LocalEngine {
	const solvers = openSolvers(new URL('../../dist/', import.meta.url));
	const isAllowed = (method: Method): boolean => methods?.includes(method) ?? true;
	async function scoreAll({rules, moves}: GameRecord): Promise<ColumnScores> {
		const game = gameOf(moves, {rules});
		return finish(scoreColumns(solvers.exact(game), game));
	}

	return {
		score: async ({rules, moves}) => finish(solvers.exact(gameOf(moves, {rules})).score()),
		scoreColumns: scoreAll,
		assessColumns: scoreAll,
		chooseMove: async (game, request) => finish(chooseMove(solvers, game, request)),
		prove: async (game, claim) =>
			findProof(game, {...claim, methods: claim.methods.filter(isAllowed)}),

		hasOneReaching(moves, target) {
			const game = gameOf(moves);
			const solving = solvers.exact(game);
			const reaches = (column: number): unknown => finish(solving.reaches(column, target));
			const open = legalColumns(game);
			const first = open.findIndex(reaches);
			return first >= 0 && !open.slice(first + 1).some(reaches);
		},
	};
}
