import type {GameRecord} from '../../rules/game.js';
import type {Claim, Method, Proof} from '../prover.js';
import {finish, type Search} from '../search.js';
import {Board} from './board.js';
import {type ColumnSet, noColumns, setOf} from './column-set.js';
import {recipes} from './methods.js';
import {surveyOf} from './plan.js';
import {Tree} from './tree.js';

function* proveBy(method: Method, game: GameRecord, starts: ColumnSet): Search<Proof | null> {
	const {goal, nodes, fewestDiscs = 0, tests} = recipes[method];
	if (game.moves.length < fewestDiscs) return null;
	const tree = new Tree(game, goal);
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
	return {method: 'sequence', line, lead: line, finishes, choices: new Map()};
}

export function* searchForProof(game: GameRecord, {methods, columns}: Claim): Search<Proof | null> {
	const board = new Board(game);
	const allowed = columns ? setOf(columns) : board.open;
	// Every plan wins when it can, so none starts by passing a win by.
	if (board.wins !== noColumns) {
		const [win] = methods.includes('sequence') ? board.list(board.wins & allowed) : [];
		return win === undefined ? null : winInOne(board, win);
	}

	for (const method of methods) {
		const proof = yield* proveBy(method, game, board.safe & allowed);
		if (proof) return proof;
	}

	return null;
}

/** For scripts: it holds the thread until it is done. */
export function findProof(game: GameRecord, claim: Claim): Proof | null {
	return finish(searchForProof(game, claim));
}
