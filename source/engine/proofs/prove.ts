import {cellAt, cellCount} from '../../rules/board.js';
import type {Moves} from '../../rules/game.js';
import type {Claim, Method, Proof, Prover} from '../prover.js';
import {finish, type Search} from '../solver/search.js';
import {type ColumnSet, noColumns, only} from './board.js';
import {followUp, sequence} from './methods.js';
import {listOf, surveyOf} from './plan.js';
import {type Test, Tree} from './tree.js';

type Attempt = {
	/** The limit is in nodes, so that a position always gets the same proof. */
	readonly nodes: number;
	/** Tests of the first move, to try in turn. */
	readonly tests: (tree: Tree) => Iterable<Test>;
};

const attempts: Readonly<Record<Method, Attempt>> = {
	sequence: {
		nodes: 200_000,
		*tests(tree) {
			const most = cellCount / 2;
			if (!tree.someMove(tree.board.safe(), sequence(tree, most))) return;
			for (let threats = 1; threats <= most; threats++) yield sequence(tree, threats);
		},
	},
	'follow-up': {nodes: 1_000_000, tests: tree => [followUp(tree, 'win')]},
	'drawing-follow-up': {nodes: 300_000, tests: tree => [followUp(tree, 'draw')]},
};

function* proveBy(method: Method, moves: Moves, allowed: ColumnSet): Search<Proof | null> {
	const {nodes, tests} = attempts[method];
	const tree = new Tree(moves);
	const first = tree.board.safe() & allowed;
	const list = yield* tree.run(() => [...tests(tree)], nodes);
	for (const test of list ?? []) {
		tree.choices.clear();
		if (!(yield* tree.run(() => tree.someMove(first, test), nodes))) continue;
		const survey = yield* tree.run(surveyOf(tree), Number.POSITIVE_INFINITY);
		if (survey) return {method, ...survey};
	}

	return null;
}

export function* searchForProof(moves: Moves, {methods, column}: Claim): Search<Proof | null> {
	const {board} = new Tree(moves);
	const allowed = column === undefined ? board.open() : only(column);
	const [win] = listOf(board.wins() & allowed);
	if (win !== undefined) {
		const finishes = [cellAt(win, board.height(win))];
		return {method: 'sequence', line: [win], finishes, choices: new Map()};
	}

	// Every plan wins when it can, so none starts by passing a win by.
	if (board.wins() !== noColumns) return null;
	for (const method of methods) {
		const proof = yield* proveBy(method, moves, allowed);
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
