// An estimate on a rating's scale. No person's results went into it.

import type {Engine} from '../../source/engine/engine.js';
import {gameOf} from '../../source/rules/game.js';
import type {LevelName} from '../../source/rules/players.js';
import type {Solution} from './solution.js';

const easiest: number = 400;
const seeds: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8];

/** What it adds if the level never solves the puzzle. */
const pointsForFailing: readonly (readonly [LevelName, number])[] = [
	['beginner', 200],
	['casual', 250],
	['club', 300],
	['strong', 250],
	['expert', 150],
];
const pointsPerMoveToFind: number = 100;
const pointsPerMoveToForesee: number = 65;
const pointsPerDisc: number = 5;

async function solves(
	engine: Engine,
	{board, line}: Solution,
	level: LevelName,
	seed: number,
): Promise<boolean> {
	for (let step = 0; step < line.length; step += 2) {
		const moves = [...board.moves, ...line.slice(0, step)];
		if ((await engine.chooseMove(gameOf(moves), {level, seed})) !== line[step]) return false;
	}

	return true;
}

/** The winner's moves before the last: in the player's proof, or the longest against a wrong move. */
function movesToForesee({goal, merit, failures}: Solution): number {
	const proofs = goal === 'win' ? [merit.proof] : failures.map(({proof}) => proof);
	return Math.max(...proofs.map(proof => Math.floor((proof?.line.length ?? 0) / 2)));
}

export async function difficultyOf(engine: Engine, solution: Solution): Promise<number> {
	let points =
		easiest +
		pointsPerMoveToFind * Math.floor(solution.line.length / 2) +
		pointsPerMoveToForesee * movesToForesee(solution) +
		pointsPerDisc * solution.board.moves.length;
	for (const [level, worth] of pointsForFailing) {
		for (const seed of seeds) {
			if (!(await solves(engine, solution, level, seed))) points += worth / seeds.length;
		}
	}

	return Math.round(points / 10) * 10;
}
