// Turns a strategy into plain data, and plays from that.
import type {Choices, Plan, Proof} from '../prover.js';
import type {Board} from './board.js';
import {noColumns} from './column-set.js';
import type {Step, Strategy, Tree} from './tree.js';

function ruledMove(board: Board): number {
	return board.list(board.blocks)[0] ?? board.lastColumn;
}

/** The attacker's move: a win, a choice that the proof made, a block, or else on top. */
export function plannedMove(board: Board, choices: Choices): number {
	return board.list(board.wins)[0] ?? choices.get(board.situation) ?? ruledMove(board);
}

type MoveChain = {
	readonly column: number;
	readonly rest: MoveChain | undefined;
	readonly length: number;
};

function lineOf(column: number, rest?: MoveChain): MoveChain {
	return {column, rest, length: 1 + (rest?.length ?? 0)};
}

function answerOf({answer}: Strategy): Step {
	const step = answer();
	if (!step) throw new Error('A proved strategy has no answer.');
	return step;
}

/** The lead that begins with a step, and the terms that follow it. */
export function planFrom(tree: Tree, {column, next}: Step): Plan {
	if (!next.isLead) return {lead: [column], ...next.terms};
	tree.play(column);
	const [block] = tree.board.list(tree.board.safe);
	let rest: Plan = {lead: []};
	if (block !== undefined) {
		tree.play(block);
		if (tree.board.open !== noColumns) rest = planFrom(tree, answerOf(next));
		tree.board.undo();
	}

	tree.board.undo();
	return {...rest, lead: [column, ...rest.lead]};
}

/** Returns a search that plays `first` and what follows it against every defence. */
export function surveyOf(tree: Tree, first: Step): () => Omit<Proof, 'method'> {
	const {board} = tree;
	const choices = new Map<string, number>();
	const finishes = new Set<number>();
	const longest = new Map<number | string, MoveChain | undefined>();

	function take({column, next}: Step): MoveChain {
		if (column !== ruledMove(board)) choices.set(board.situation, column);
		tree.play(column);
		const {key} = board;
		if (!longest.has(key)) longest.set(key, defend(next));
		const rest = longest.get(key);
		board.undo();
		return lineOf(column, rest);
	}

	function attack(strategy: Strategy): MoveChain | undefined {
		const [win] = board.list(board.wins);
		if (win === undefined) return board.open === noColumns ? undefined : take(answerOf(strategy));
		finishes.add(board.landingCell(win));
		return lineOf(win);
	}

	function defend(strategy: Strategy): MoveChain | undefined {
		let best: MoveChain | undefined;
		for (const column of board.list(board.safe || board.blocks || board.open)) {
			tree.play(column);
			const line = lineOf(column, attack(strategy));
			board.undo();
			if (line.length > (best?.length ?? 0)) best = line;
		}

		return best;
	}

	return () => {
		const line: number[] = [];
		for (let step: MoveChain | undefined = take(first); step; step = step.rest)
			line.push(step.column);
		return {line, ...planFrom(tree, first), finishes: [...finishes].sort((a, b) => a - b), choices};
	};
}
