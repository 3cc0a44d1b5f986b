// Checks a finished puzzle as a player meets it, and shares no logic with the generator.

import {judgeMove} from '../../source/coach/judge.js';
import {meritOf} from '../../source/coach/merit.js';
import {reviewMove} from '../../source/coach/review.js';
import type {ProvingEngine} from '../../source/engine/prover.js';
import {bestScore, verdictOf} from '../../source/engine/scores.js';
import {gameOf, legalColumns} from '../../source/rules/game.js';
import {exerciseOf, type Puzzle} from '../../source/study/puzzles/puzzle.js';
import {startTrial, tryMove} from '../../source/study/trial.js';

async function* defectsOfMove(
	engine: ProvingEngine,
	{moves, line, goal}: Puzzle,
	step: number,
): AsyncGenerator<string> {
	const board = gameOf([...moves, ...line.slice(0, step)]);
	const column = line[step] ?? 0;
	const scores = await engine.scoreColumns(board);
	const best = bestScore(scores);
	if (scores[column] !== best) yield 'is not the best';
	if (step % 2 === 1) return;

	const verdict = goal === 'win' ? 'win' : 'draw';
	if (verdictOf(best) !== verdict) yield `does not ${verdict}`;
	const merit = await meritOf(engine, board, judgeMove(board, board.moves.length, column, scores));
	if (merit.kind === 'deep') yield 'is deep';
	for (const other of legalColumns(board).filter(each => each !== column)) {
		const {mistake, reason} = await reviewMove(engine, board, other);
		if (!mistake) yield `has a rival in column ${other + 1}`;
		if (reason?.kind === 'deep') yield `has only a deep reason against column ${other + 1}`;
	}
}

async function isSolvedByLine(engine: ProvingEngine, puzzle: Puzzle): Promise<boolean> {
	let trial = startTrial(exerciseOf(puzzle));
	for (const column of puzzle.line.filter((_, step) => step % 2 === 0)) {
		if (trial.status !== 'asking') return false;
		trial = await tryMove(engine, trial, column);
	}

	return trial.status === 'solved';
}

/** Empty for a sound puzzle. */
export async function defectsOf(engine: ProvingEngine, puzzle: Puzzle): Promise<string[]> {
	const defects: string[] = [];
	for (const step of puzzle.line.keys()) {
		for await (const defect of defectsOfMove(engine, puzzle, step)) {
			defects.push(`${puzzle.id}: move ${step + 1} of the line ${defect}`);
		}
	}

	if (!(await isSolvedByLine(engine, puzzle)))
		defects.push(`${puzzle.id}: its line does not solve it`);
	return defects;
}
