// Playing a proof out.
import {cellAt} from '../../rules/board.js';
import type {Choices, Proof} from '../prover.js';
import {centreFirst} from '../solver/position.js';
import {type Board, type ColumnSet, has} from './board.js';
import type {Tree} from './tree.js';

export function listOf(set: ColumnSet): number[] {
	return centreFirst.filter(column => has(set, column));
}

/** The attacker's move: a win, a choice that the proof made, a block, or else on top. */
export function plannedMove(board: Board, choices: Choices): number {
	return (
		listOf(board.wins())[0] ??
		choices.get(board.situation) ??
		listOf(board.blocks())[0] ??
		board.lastColumn
	);
}

type Line = {readonly column: number; readonly rest: Line | undefined; readonly length: number};

function lineOf(column: number, rest?: Line): Line {
	return {column, rest, length: 1 + (rest?.length ?? 0)};
}

/** Plays what the tree has proved against every defence, and keeps only the choices that it needs. */
export function surveyOf(tree: Tree): () => Omit<Proof, 'method'> {
	const {board} = tree;
	const choices = new Map<number, number>();
	const finishes = new Set<number>();
	const longest = new Map<number, Line | undefined>();

	function attack(): Line | undefined {
		if (board.isFull) return undefined;
		const column = plannedMove(board, tree.choices);
		if (tree.choices.has(board.situation)) choices.set(board.situation, column);
		if (!has(board.wins(), column)) return lineOf(column, tree.after(column, defend));
		finishes.add(cellAt(column, board.height(column)));
		return lineOf(column);
	}

	function defend(): Line | undefined {
		if (longest.has(board.key)) return longest.get(board.key);
		let best: Line | undefined;
		for (const column of listOf(board.safe() || board.blocks() || board.open())) {
			const line = lineOf(column, tree.after(column, attack));
			if (line.length > (best?.length ?? 0)) best = line;
		}

		longest.set(board.key, best);
		return best;
	}

	return () => {
		const line: number[] = [];
		for (let step = attack(); step; step = step.rest) line.push(step.column);
		return {line, finishes: [...finishes].sort((a, b) => a - b), choices};
	};
}
