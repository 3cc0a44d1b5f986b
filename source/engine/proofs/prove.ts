import type {Moves} from '../../rules/game.js';
import type {Claim, Method, Proof, Prover} from '../prover.js';
import {finish, type Search} from '../search.js';
import {Board} from './board.js';
import {allColumns, type ColumnSet, listOf, noColumns, setOf} from './column-set.js';
import {recipes} from './methods.js';
import {surveyOf} from './plan.js';
import {Tree} from './tree.js';

function* proveBy(method: Method, moves: Moves, starts: ColumnSet): Search<Proof | null> {
	const {goal, nodes, fewestDiscs = 0, tests} = recipes[method];
	if (moves.length < fewestDiscs) return null;
	const tree = new Tree(moves, goal);
	for (const test of tests(tree)) {
		const first = yield* tree.run(() => tree.someMove(starts, test), nodes);
		// The survey retraces only what was proved, so it needs no limit of its own.
		const survey = first && (yield* tree.run(surveyOf(tree, first), Number.POSITIVE_INFINITY));
		if (survey) return {method, ...survey};
	}

	return null;
}

/** A win in one is the shortest sequence. */
function winInOne(board: Board, column: number): Proof {
	const [line, finishes] = [[column], [board.landingCell(column)]];
	return {method: 'sequence', line, lead: line, pair: undefined, finishes, choices: new Map()};
}

export function* searchForProof(moves: Moves, {methods, columns}: Claim): Search<Proof | null> {
	const board = new Board(moves);
	const allowed = columns ? setOf(columns) : allColumns;
	// Every plan wins when it can, so none starts by passing a win by.
	if (board.wins !== noColumns) {
		const [win] = methods.includes('sequence') ? listOf(board.wins & allowed) : [];
		return win === undefined ? null : winInOne(board, win);
	}

	for (const method of methods) {
		const proof = yield* proveBy(method, moves, board.safe & allowed);
		if (proof) return proof;
	}

	return null;
}

/** For scripts: it holds the thread until it is done. */
export function findProof(moves: Moves, claim: Claim): Proof | null {
	return finish(searchForProof(moves, claim));
}

/** A prover with no worker, for scripts and tests. */
export const localProver: Prover = {
	async prove(moves, claim, {signal} = {}) {
		signal?.throwIfAborted();
		return findProof(moves, claim);
	},
};
