import type {Method} from '../prover.js';
import {plan} from './plan-tactics.js';
import {afterAnyReply, afterThreat, either, followUp, pairedFollowUp, sequence} from './tactics.js';
import type {Test, Tree} from './tree.js';

export type Recipe = {
	readonly goal: 'win' | 'draw';
	/** The limit is in nodes, so that a position always gets the same proof. */
	readonly nodes: number;
	/** On an emptier board the search is at its slowest, and seldom succeeds. */
	readonly fewestDiscs?: number;
	/** Tests of the first move, the simplest first. */
	tests(tree: Tree): Iterable<Test>;
};

/** A longer lead is more than a sentence can hold. */
const mostThreatsInLead: number = 3;

/** `test` at once, after one forcing move, after two, and so on. */
function withLeads(tree: Tree, test: Test): Test[] {
	const tests = [test];
	for (let last = test; tests.length <= mostThreatsInLead; tests.push(last)) {
		last = afterThreat(tree, last);
	}

	return tests;
}

function withAnyLead(tree: Tree, test: Test): Test {
	return withLeads(tree, test).reduce(either);
}

/** One move that makes no threat, and then a sequence. */
function shortTraps(tree: Tree, finish: Test): Test[] {
	return withLeads(tree, afterAnyReply(tree, finish));
}

/** The easiest to find first. */
function plans(tree: Tree): Test[] {
	return [true, false].flatMap(isClear =>
		[false, true].flatMap(hasPair => withLeads(tree, plan(tree, {hasPair, isClear}))),
	);
}

export const recipes: Readonly<Record<Method, Recipe>> = {
	sequence: {
		goal: 'win',
		nodes: 1_000_000,
		*tests(tree) {
			for (let discs = tree.board.discs + 1; discs < tree.board.cellCount; discs += 2) {
				yield sequence(tree, discs);
			}
		},
	},
	'follow-up': {goal: 'win', nodes: 1_000_000, tests: tree => [followUp(tree)]},
	trap: {
		goal: 'win',
		nodes: 20_000,
		tests(tree) {
			const finish = sequence(tree);
			const near = shortTraps(tree, finish);
			return [...near, ...withLeads(tree, afterAnyReply(tree, near.reduce(either, finish)))];
		},
	},
	'forced-follow-up': {
		goal: 'win',
		nodes: 100_000,
		tests: tree => withLeads(tree, followUp(tree)).slice(1),
	},
	'paired-follow-up': {
		goal: 'win',
		nodes: 80_000,
		fewestDiscs: 4,
		tests: tree => withLeads(tree, pairedFollowUp(tree)),
	},
	'prepared-follow-up': {
		goal: 'win',
		nodes: 130_000,
		fewestDiscs: 6,
		tests(tree) {
			const plain = either(sequence(tree), withAnyLead(tree, followUp(tree)));
			const paired = either(plain, withAnyLead(tree, pairedFollowUp(tree)));
			return [afterAnyReply(tree, plain), afterAnyReply(tree, paired)];
		},
	},
	'drawing-follow-up': {
		goal: 'draw',
		nodes: 60_000,
		fewestDiscs: 4,
		tests: tree => [...withLeads(tree, followUp(tree)), ...withLeads(tree, pairedFollowUp(tree))],
	},
	plan: {goal: 'win', nodes: 300_000, fewestDiscs: 4, tests: plans},
	'drawing-plan': {goal: 'draw', nodes: 300_000, fewestDiscs: 4, tests: plans},
	'short-trap': {goal: 'win', nodes: 20_000, tests: tree => shortTraps(tree, sequence(tree))},
};
