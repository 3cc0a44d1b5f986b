// What makes a position a puzzle.
import {afterMoves} from '../../source/coach/best-line.js';
import {judgeMove} from '../../source/coach/judge.js';
import {type Merit, meritOf} from '../../source/coach/merit.js';
import type {Reason} from '../../source/coach/reason.js';
import {reviewMove} from '../../source/coach/review.js';
import type {ProvingEngine} from '../../source/engine/prover.js';
import {type Game, legalColumns, type Moves} from '../../source/rules/game.js';
import {threatsOf} from '../../source/rules/threats.js';
import type {Goal} from '../../source/study/puzzles/puzzle.js';

export type Solution = {
	readonly board: Game;
	readonly goal: Goal;
	readonly line: Moves;
	/** Why the first move is right. */
	readonly merit: Merit;
	/** Why each other first move is wrong. */
	readonly failures: readonly Reason[];
};

export const leastScore: Readonly<Record<Goal, number>> = {win: 1, save: 0};

/** Of the one move that reaches the goal, if there is just one. */
async function onlyMerit(
	engine: ProvingEngine,
	board: Game,
	goal: Goal,
): Promise<Merit | undefined> {
	const scores = await engine.scoreColumns(board);
	const [column, ...others] = legalColumns(board).filter(
		each => (scores[each] ?? 0) >= leastScore[goal],
	);
	if (column === undefined || others.length > 0) return undefined;
	return meritOf(engine, board, judgeMove(board, board.moves.length, column, scores));
}

/** Following up is only guesswork, unless the threat that wins is there to be seen. */
function hasPointToSee({kind, board, ply, proof}: Merit): boolean {
	if (kind !== 'follow-up') return true;
	const threats = threatsOf(afterMoves(board, [ply.column]), ply.mover);
	return threats.some(({cell}) => proof?.finishes.includes(cell));
}

async function winningLine(engine: ProvingEngine, merit?: Merit): Promise<Moves | undefined> {
	if (!merit?.proof) return undefined;
	if (merit.isPointMade) return [merit.ply.column];
	const exchange = merit.proof.line.slice(0, 2);
	const next = await onlyMerit(engine, afterMoves(merit.board, exchange), 'win');
	const rest = await winningLine(engine, next);
	return rest && [...exchange, ...rest];
}

function savingLine({ply, isPointMade}: Merit): Moves | undefined {
	return ply.after === 'draw' && isPointMade ? [ply.column] : undefined;
}

/** The opponent's win is on the board, or has a proof. */
function showsLoss({kind}: Reason): boolean {
	return kind === 'missed-block' || kind === 'under-threat' || kind.startsWith('allowed-');
}

/** Undefined unless one move reaches the goal at each step, for a reason that the coach can prove. */
export async function solve(
	engine: ProvingEngine,
	board: Game,
	goal: Goal,
): Promise<Solution | undefined> {
	const merit = await onlyMerit(engine, board, goal);
	if (!merit || merit.kind === 'deep' || !hasPointToSee(merit)) return undefined;
	const line = goal === 'win' ? await winningLine(engine, merit) : savingLine(merit);
	if (!line) return undefined;

	const failures: Reason[] = [];
	for (const column of legalColumns(board).filter(other => other !== merit.ply.column)) {
		const {reason} = await reviewMove(engine, board, column);
		if (!reason || (goal === 'save' && !showsLoss(reason))) return undefined;
		failures.push(reason);
	}

	return {board, goal, line, merit, failures};
}
