// The one way to try a move. The review's retry, puzzles, lessons, training and the ladder all use it.

import {afterMoves, testingMove} from '../coach/best-line.js';
import {judgeMove, type ProvedPly} from '../coach/judge.js';
import {bestMove, type Merit, meritOf} from '../coach/merit.js';
import {explainMerit} from '../coach/merit-words.js';
import type {RuledPlan} from '../coach/plan.js';
import type {Remark} from '../coach/remark.js';
import {reviewMove} from '../coach/review.js';
import {phrasesFor, sentences, type Voice} from '../coach/voice.js';
import type {Request} from '../engine/engine.js';
import type {ProvingEngine} from '../engine/prover.js';
import {type Game, type Moves, moverOf} from '../rules/game.js';
import {describeExchange, explainRefusal, showPoint} from './trial-words.js';

/** What a guide says next, and on which board. */
export type Step = Pick<Trial, 'board' | 'status' | 'title' | 'isQuiet'> & {
	readonly remark: Remark;
};

/** Leads a player through a whole line, in place of `answers` and `line`. A mistake never reaches it. */
export type Guide = {
	/** The first question. */
	readonly opening: Step;
	/** What to say after the coach has explained a mistake. */
	afterMistake(board: Game, column: number): string;
	/** The plan that the player is looking for, by whose picture a mistake is explained. */
	planSought?(board: Game): RuledPlan | undefined;
	/** In place of the coach's usual one. */
	clue?(board: Game): Remark | undefined;
	/** Whether the move is known to be right, so that it need not be judged. */
	expects(board: Game, column: number): boolean;
	/** For any other move that keeps the result: why to play something else, if the player should. */
	object(board: Game, ply: ProvedPly, request: Request): Promise<Step | undefined>;
	goOn(board: Game, column: number, request: Request): Promise<Step>;
	/** Shows the move, for the player to make. */
	answer(board: Game, request: Request): Promise<Step>;
};

export type Exercise = {
	readonly board: Game;
	/** What to say first, unless it has a guide. */
	readonly prompt?: string | undefined;
	/** The moves that led to the board are shown first. */
	readonly isReplayed?: boolean;
	/** The first moves that do the job, the one to advise first. By default, any that is no mistake or slip. */
	readonly answers?: readonly number[] | undefined;
	/** Both sides' moves, ending with the player's. Without it, play ends when the point is made. */
	readonly line?: Moves | undefined;
	/** With no line, play goes on past the point, to the end of the game. */
	readonly playsOut?: boolean | undefined;
	/** Said when it is solved, in place of the coach's reason. Alone, it makes one move enough. */
	readonly point?: string | undefined;
	readonly guide?: Guide | undefined;
};

export type Trial = {
	readonly exercise: Exercise;
	/** Where the player is to move or, once it is over, where their last move left it. */
	readonly board: Game;
	readonly status: 'asking' | 'wrong' | 'solved' | 'shown';
	/** What the coach said of the last move. */
	readonly remark: Remark | undefined;
	/** It is solved, and there is nothing to read. The next task follows unasked. */
	readonly isQuiet?: boolean;
	/** The clue that the player has just taken. */
	readonly clue?: Remark | undefined;
	/** A guide's heading for the remark. */
	readonly title?: string | undefined;
	/** A guide's latest question, which comes back after a wrong move. */
	readonly question?: Step | undefined;
};

function afterStep({exercise, question}: Pick<Trial, 'exercise' | 'question'>, step: Step): Trial {
	return {exercise, ...step, question: step.status === 'wrong' ? question : step};
}

export function startTrial(exercise: Exercise): Trial {
	if (exercise.guide) return afterStep({exercise}, exercise.guide.opening);
	return {exercise, board: exercise.board, status: 'asking', remark: undefined};
}

export function isOver({status}: Trial): boolean {
	return status === 'solved' || status === 'shown';
}

export function askAgain(trial: Trial): Trial {
	return {...trial, status: 'asking', remark: undefined, clue: undefined, ...trial.question};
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

async function tryGuided(
	engine: ProvingEngine,
	{trial, guide}: {readonly trial: Trial; readonly guide: Guide},
	column: number,
	request: Request,
): Promise<Trial> {
	const {board} = trial;
	if (guide.expects(board, column))
		return afterStep(trial, await guide.goOn(board, column, request));
	const ply = await reviewMove(engine, board, column, request);
	// A slower win is still a win, but a quicker loss is wrong.
	if (ply.mistake || (ply.reason && ply.after !== 'win')) {
		const remark = explainRefusal(board, ply, voiceOf(trial), guide.planSought?.(board));
		const text = `${remark.text} ${guide.afterMistake(board, column)}`;
		return {...trial, status: 'wrong', remark: {...remark, text}, title: undefined};
	}

	const {after} = ply;
	const objection = after && (await guide.object(board, {...ply, after}, request));
	return afterStep(trial, objection ?? (await guide.goOn(board, column, request)));
}

/** Judges a legal column, and answers it if there is more to find. */
export async function tryMove(
	engine: ProvingEngine,
	trial: Trial,
	column: number,
	request: Request = {},
): Promise<Trial> {
	const {board, exercise} = trial;
	if (exercise.guide) return tryGuided(engine, {trial, guide: exercise.guide}, column, request);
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
	if (exercise.guide) return afterStep(trial, await exercise.guide.answer(board, request));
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

	const scores = await engine.assessColumns(board, request);
	const merit = await (column === undefined
		? bestMove(engine, board, request)
		: meritOf(engine, board, judgeMove(board, board.moves.length, column, scores), request));
	return {...trial, status: 'shown', remark: explainMerit(merit, voiceOf(trial))};
}
