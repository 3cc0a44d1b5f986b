// Why a move is wrong. docs/maintainers/coach.md defines each kind; the first that fits is the reason.

import {leastScoreOf, rankColumns, resultOf} from '../engine/assessments.js';
import type {Request} from '../engine/engine.js';
import {
	type Proof,
	type ProvingEngine,
	type ReasonMethod,
	taughtMethods,
} from '../engine/prover.js';
import type {Verdict} from '../engine/scores.js';
import {columnOf} from '../rules/board.js';
import type {Game} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {readyThreats, threatAbove} from '../rules/threats.js';
import {afterMoves, keepersOf} from './best-line.js';
import {type CourseAdvice, courseAdviceFor} from './course-advice.js';
import {type Ply, scoreOfMove} from './judge.js';

type SeenKind = 'missed-win' | 'missed-block' | 'under-threat' | 'spoilt-threat';
export type ReasonKind = SeenKind | `allowed-${ReasonMethod}` | `missed-${ReasonMethod}` | 'deep';

export type Reason = {
	readonly kind: ReasonKind;
	/** The board before the move. */
	readonly board: Game;
	readonly ply: Ply;
	/** The threats that matter, or the cells where the proof's win comes. */
	readonly cells: readonly number[];
	/** From after the move if it was allowed, and from before if it was missed. */
	readonly proof?: Proof | undefined;
	/** A proof with the same first move that can be told in full, if `proof` cannot. */
	readonly told?: Proof | undefined;
	/** The columns that do the job, with the one to advise first. */
	readonly better: readonly number[];
	/** For a deep mistake in a position that the course has. */
	readonly course?: CourseAdvice | undefined;
};

type Cause = Pick<Reason, 'kind' | 'cells' | 'proof' | 'told'> & {
	readonly better?: readonly number[];
};
type Case = {
	readonly engine: ProvingEngine;
	readonly request: Request;
	readonly board: Game;
	readonly ply: Ply;
};

/** A slip must cost at least this much score for a sequence to be held against it. */
const slipMargin: number = 2;

/** The easiest to follow first. */
const plans: readonly ReasonMethod[] = [
	'follow-up',
	'trap',
	'forced-follow-up',
	'paired-follow-up',
	'drawing-follow-up',
	'prepared-follow-up',
];

/** What is on the board for all to see. Null if the game is lost at once whatever is played. */
function causeInSight({board, ply}: Case): Cause | null | undefined {
	const wins = readyThreats(board, ply.mover);
	if (wins.length > 0) return {kind: 'missed-win', cells: wins, better: wins.map(columnOf)};

	const opponent = opponentOf(ply.mover);
	const leftBy = (column: number): number[] => readyThreats(afterMoves(board, [column]), opponent);
	const cells = leftBy(ply.column);
	if (cells.length === 0) return undefined;
	const safe = rankColumns(ply.scores).filter(column => leftBy(column).length === 0);
	if (safe.length === 0) return null;
	const wasReady = readyThreats(board, opponent);
	const cause: Cause =
		wasReady.length > 0 ? {kind: 'missed-block', cells: wasReady} : {kind: 'under-threat', cells};
	return ply.mistake ? cause : {...cause, better: safe};
}

function proves(method: ReasonMethod): 'win' | 'draw' {
	return method === 'drawing-follow-up' ? 'draw' : 'win';
}

/** For whoever is to move in `game`. */
async function proofIn(
	{engine, request}: Case,
	game: Game,
	method: ReasonMethod,
	columns?: readonly number[],
): Promise<Omit<Cause, 'kind'> | undefined> {
	const proof = await engine.prove(game, {methods: [method], columns}, request);
	if (!proof) return undefined;
	const claim = {methods: taughtMethods[proves(method)], columns: proof.line.slice(0, 1)};
	const told = method === 'sequence' ? null : await engine.prove(game, claim, request);
	return {cells: proof.finishes, proof, told: told ?? undefined};
}

async function allowed(
	move: Case,
	method: ReasonMethod,
	{column = move.ply.column, replies}: {column?: number; replies?: readonly number[]} = {},
): Promise<Cause | undefined> {
	const proved = await proofIn(move, afterMoves(move.board, [column]), method, replies);
	return proved && {...proved, kind: `allowed-${method}`};
}

async function missed(move: Case, method: ReasonMethod): Promise<Cause | undefined> {
	const columns = keepersOf(move.ply.scores);
	const proved = await proofIn(move, move.board, method, columns);
	const better = [...new Set([...(proved?.proof?.line.slice(0, 1) ?? []), ...columns])];
	return proved && {...proved, kind: `missed-${method}`, better};
}

/** The columns that are proved to hold out clearly longer than a losing move. */
function longerThan({board, ply}: Case): number[] {
	if (ply.after !== 'loss') return [];
	const target = leastScoreOf(scoreOfMove(ply), board) + slipMargin;
	return rankColumns(ply.scores, score => leastScoreOf(score, board) >= target);
}

async function causeOfSlip(move: Case): Promise<Cause | undefined> {
	const longer = longerThan(move);
	if (longer.length === 0) return undefined;
	const cause = await allowed(move, 'sequence');
	// Where no mistake can be proved, the move that is first seen to lose is the one to learn from.
	if (!cause) return move.ply.before ? undefined : {kind: 'deep', cells: [], better: longer};
	const better: number[] = [];
	for (const column of longer) {
		if (!(await allowed(move, 'sequence', {column}))) better.push(column);
	}

	return better.length > 0 ? {...cause, better} : undefined;
}

/** The result for whoever is to move in `game`, if it is proved. */
async function resultIn({engine, request}: Case, game: Game): Promise<Verdict | undefined> {
	return game.outcome === 'open' ? resultOf(await engine.assessColumns(game, request)) : 'draw';
}

async function spoiltThreat(move: Case): Promise<Cause | undefined> {
	const {board, ply} = move;
	const cell = threatAbove(board, ply.column, ply.mover);
	if (cell === undefined) return undefined;
	const result = await resultIn(move, afterMoves(board, [ply.column, ply.column]));
	return result === ply.after ? {kind: 'spoilt-threat', cells: [cell]} : undefined;
}

/** For each plan in turn: the opponent now has it, or the mover had it. */
async function planAtStake(move: Case): Promise<Cause | undefined> {
	const {engine, request, board, ply} = move;
	// A proof can start only with a move that keeps the result, and most of the work is in the rest.
	const replies = keepersOf(await engine.assessColumns(afterMoves(board, [ply.column]), request));
	const theirs: Verdict = ply.after === 'loss' ? 'win' : 'draw';
	for (const method of plans) {
		const cause =
			(proves(method) === theirs && (await allowed(move, method, {replies}))) ||
			(proves(method) === ply.before && (await missed(move, method)));
		if (cause) return cause;
	}

	return undefined;
}

async function causeOfMistake(move: Case): Promise<Cause> {
	const {before, after} = move.ply;
	const cause =
		(after === 'loss' && (await allowed(move, 'sequence'))) ||
		(before === 'win' && (await missed(move, 'sequence'))) ||
		(await spoiltThreat(move)) ||
		(await planAtStake(move));
	return cause ?? {kind: 'deep', cells: []};
}

/** The reason for a mistake or a slip, whether it was played or only tried on `board`. */
export async function reasonFor(
	engine: ProvingEngine,
	board: Game,
	ply: Ply,
	{signal}: Request = {},
): Promise<Reason | null> {
	if (afterMoves(board, [ply.column]).outcome !== 'open') return null;
	const move: Case = {engine, request: {signal}, board, ply};
	let cause = causeInSight(move);
	if (cause === undefined) cause = await (ply.mistake ? causeOfMistake(move) : causeOfSlip(move));
	if (!cause) return null;
	const better = cause.better ?? keepersOf(ply.scores);
	const course = cause.kind === 'deep' ? await courseAdviceFor(board) : undefined;
	if (!course) return {...cause, board, ply, better};
	return {...cause, board, ply, course, better: [...new Set([course.column, ...better])]};
}
