// The moves that need no remembering: forced ones, and those that start a proof.

import {pictureOfPlan} from '../../source/coach/picture.js';
import {ruledPlan} from '../../source/coach/plan.js';
import {mirrorColumn} from '../../source/course/position-id.js';
import type {EndingKind} from '../../source/course/row.js';
import {Board} from '../../source/engine/proofs/board.js';
import {setOf} from '../../source/engine/proofs/column-set.js';
import {recipes} from '../../source/engine/proofs/methods.js';
import {planFrom} from '../../source/engine/proofs/plan.js';
import {Tree} from '../../source/engine/proofs/tree.js';
import type {Plan, TaughtMethod} from '../../source/engine/prover.js';
import {finish} from '../../source/engine/search.js';
import {gameOf, type Moves} from '../../source/rules/game.js';
import {costOfChange, costs, threatsInShortChain} from './costs.js';

export type Ending = {
	readonly column: number;
	readonly kind: EndingKind;
	readonly plan?: Plan;
	readonly cost: number;
};

export function winInOne(moves: Moves): number | undefined {
	const board = new Board(gameOf(moves));
	return board.list(board.wins)[0];
}

/** Those that leave the opponent no win in one, the most central first. */
export function safeColumns(moves: Moves): readonly number[] {
	const board = new Board(gameOf(moves));
	return board.list(board.safe);
}

const leastCosts: Readonly<Record<TaughtMethod, number>> = {
	sequence: 0,
	plan: costs.plan,
	'drawing-plan': costs.plan,
	'short-trap': costs.trap,
};

function kindOfPlan(method: TaughtMethod, {lead, pair}: Plan): EndingKind {
	if (method === 'drawing-plan') return 'drawing-follow-up';
	if (pair) return 'paired-follow-up';
	return lead.length > 1 ? 'forced-follow-up' : 'follow-up';
}

/** `failed` is how many of the method's tests failed first, which is a sequence's length. */
function endingOf(method: TaughtMethod, plan: Plan, failed: number, moves: Moves): Ending {
	const [column = 0] = plan.lead;
	if (method === 'sequence') {
		const cost = costs.longerChain * Math.max(0, failed + 1 - threatsInShortChain);
		return {column, kind: 'sequence', cost};
	}

	const cost = leastCosts[method] + costs.lead * (plan.lead.length - 1);
	if (method === 'short-trap') return {column, kind: 'trap', cost};
	const {theirs} = pictureOfPlan(ruledPlan(gameOf(moves), 'win', plan));
	const extras = (plan.pair ? costs.pair : 0) + (theirs.length > 0 ? costs.unclear : 0);
	return {column, kind: kindOfPlan(method, plan), plan, cost: cost + extras};
}

/** The prover's own search, to its own limit. It stops short of writing the proof out. */
function search(
	moves: Moves,
	method: TaughtMethod,
	columns: readonly number[],
): Ending | undefined {
	const {goal, nodes, fewestDiscs = 0, tests} = recipes[method];
	if (moves.length < fewestDiscs) return undefined;
	const tree = new Tree(gameOf(moves), goal);
	const starts = setOf(columns) & tree.board.safe;
	let failed = 0;
	for (const test of tests(tree)) {
		const first = finish(tree.run(() => tree.someMove(starts, test), nodes));
		const plan = first && finish(tree.run(() => planFrom(tree, first), Number.POSITIVE_INFINITY));
		if (plan) return endingOf(method, plan, failed, moves);
		failed++;
	}

	return undefined;
}

/**
 * A row holds its plan, but the game must prove a chain or a trap again. The search takes the
 * columns in one order, so its limit may stop it on the mirror image alone.
 */
function isUsable(moves: Moves, method: TaughtMethod, {column, plan}: Ending): boolean {
	return plan !== undefined || !!search(moves.map(mirrorColumn), method, [mirrorColumn(column)]);
}

/** The easiest ending that one of `columns` starts. The mover has no win in one. */
export function findEnding(
	moves: Moves,
	methods: readonly TaughtMethod[],
	columns: readonly number[],
): Ending | undefined {
	const taught = columns.filter(column => costOfChange(moves, column) === 0);
	let best: Ending | undefined;
	for (const method of methods) {
		for (const starts of taught.length < columns.length ? [taught, columns] : [columns]) {
			if (best && best.cost <= leastCosts[method]) return best;
			const ending = search(moves, method, starts);
			if (!ending) continue;
			const cost = ending.cost + costOfChange(moves, ending.column);
			if ((!best || cost < best.cost) && isUsable(moves, method, ending)) best = {...ending, cost};
		}
	}

	return best;
}
