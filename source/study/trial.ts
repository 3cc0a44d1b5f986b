// The one way to try a move. The review's retry, puzzles and lessons all use it.
import {afterMoves, testingMove} from '../coach/best-line.js';
import {judgeMove} from '../coach/judge.js';
import {bestMove, type Merit, meritOf} from '../coach/merit.js';
import {explainMerit} from '../coach/merit-words.js';
import type {Remark} from '../coach/remark.js';
import {reviewMove} from '../coach/review.js';
import {phrasesFor, sentences, type Voice} from '../coach/voice.js';
import type {Request} from '../engine/engine.js';
import type {ProvingEngine} from '../engine/prover.js';
import {type Game, type Moves, moverOf} from '../rules/game.js';
import {describeExchange, explainRefusal, showPoint} from './trial-words.js';

export type Exercise = {
	readonly board: Game;
	/** The first moves that do the job, the one to advise first. By default, any that is no mistake or slip. */
	readonly answers?: readonly number[] | undefined;
	/** Both sides' moves, ending with the player's. Without it, play ends when the point is made. */
	readonly line?: Moves | undefined;
	/** With no line, play goes on past the point, to the end of the game. */
	readonly playsOut?: boolean | undefined;
	/** Said when it is solved, in place of the coach's reason. Alone, it makes one move enough. */
	readonly point?: string | undefined;
};

export type Trial = {
	readonly exercise: Exercise;
	/** Where the player is to move or, once it is over, where their last move left it. */
	readonly board: Game;
	readonly status: 'asking' | 'wrong' | 'solved' | 'shown';
	/** What the coach said of the last move. */
	readonly remark: Remark | undefined;
};

export function startTrial(exercise: Exercise): Trial {
	return {exercise, board: exercise.board, status: 'asking', remark: undefined};
}

export function askAgain(trial: Trial): Trial {
	return {...trial, status: 'asking', remark: undefined};
}

function voiceOf({board}: Trial): Voice {
	return {you: moverOf(board)};
}

function movesMade({exercise, board}: Trial): Moves {
	return board.moves.slice(exercise.board.moves.length);
}

/** What is left of the exercise's line, if `moves` have kept to it. */
function restOfLine({line}: Exercise, moves: Moves): Moves | undefined {
	const hasKeptTo = moves.every((column, index) => line?.[index] === column);
	return hasKeptTo ? line?.slice(moves.length) : undefined;
}

async function goOn(
	engine: ProvingEngine,
	trial: Trial,
	merit: Merit,
	request: Request,
): Promise<Trial> {
	const {column} = merit.ply;
	const {playsOut, point} = trial.exercise;
	const board = afterMoves(trial.board, [column]);
	const rest = restOfLine(trial.exercise, [...movesMade(trial), column]);
	const isEnough = rest ? rest.length === 0 : !playsOut && (merit.isPointMade || Boolean(point));
	if (board.outcome !== 'open' || isEnough) {
		const remark = point
			? showPoint(point, trial.board, column)
			: explainMerit(merit, voiceOf(trial));
		return {...trial, board, status: 'solved', remark};
	}

	const reply = rest?.[0] ?? merit.proof?.line[1] ?? (await testingMove(engine, board, request));
	const next = afterMoves(board, [reply]);
	const text = describeExchange(merit.ply, reply, voiceOf(trial));
	return {...trial, board: next, status: 'asking', remark: {text, board: next, marks: []}};
}

/** Judges a legal column, and answers it if there is more to find. */
export async function tryMove(
	engine: ProvingEngine,
	trial: Trial,
	column: number,
	request: Request = {},
): Promise<Trial> {
	const {board, exercise} = trial;
	const ply = await reviewMove(engine, board, column, request);
	const after = afterMoves(board, [column]);
	const answers = movesMade(trial).length === 0 ? exercise.answers : undefined;
	const isRight = after.outcome === ply.mover || (answers?.includes(column) ?? !ply.reason);
	if (isRight) return goOn(engine, trial, await meritOf(engine, board, ply, request), request);
	return {...trial, status: 'wrong', remark: explainRefusal(board, ply, voiceOf(trial))};
}

/** Gives up, and has the coach show the move and its reason. */
export async function showAnswer(
	engine: ProvingEngine,
	trial: Trial,
	request: Request = {},
): Promise<Trial> {
	const {board, exercise} = trial;
	const made = movesMade(trial);
	const column = restOfLine(exercise, made)?.[0] ?? exercise.answers?.[made.length > 0 ? -1 : 0];
	if (column !== undefined && exercise.point && !exercise.playsOut) {
		const play = sentences(`play ${phrasesFor(voiceOf(trial)).column(column)}`);
		return {
			...trial,
			status: 'shown',
			remark: showPoint(`${play} ${exercise.point}`, board, column),
		};
	}

	const scores = await engine.scoreColumns(board.moves, request);
	const merit = await (column === undefined
		? bestMove(engine, board, request)
		: meritOf(engine, board, judgeMove(board, board.moves.length, column, scores), request));
	return {...trial, status: 'shown', remark: explainMerit(merit, voiceOf(trial))};
}
