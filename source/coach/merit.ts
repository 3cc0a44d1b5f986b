// Why a good move is right.
import {resultOf, worthOf} from '../engine/assessments.js';
import type {Assessments, Request} from '../engine/engine.js';
import {
	type Method,
	type Proof,
	type ProvingEngine,
	taughtMethods,
	winningMethods,
} from '../engine/prover.js';
import {columnOf} from '../rules/board.js';
import {type Game, legalColumns} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {readyThreats} from '../rules/threats.js';
import {afterMoves, keepersOf, testingColumn} from './best-line.js';
import {type CourseAdvice, courseAdviceFor} from './course-advice.js';
import {judgeMove, type Ply, scoreOfMove} from './judge.js';
import {type Reason, reasonFor} from './reason.js';

/** In a `defence`, every column that does worse has a proved reason. `holds-out` is a lost
 * game's, and `guess` is for a move whose result is not proved. */
export type MeritKind = 'line' | Method | 'block' | 'defence' | 'holds-out' | 'deep' | 'guess';

export type Merit = {
	readonly kind: MeritKind;
	/** The board before the move. */
	readonly board: Game;
	readonly ply: Ply;
	/** It starts with the move. */
	readonly proof?: Proof | undefined;
	/** For a defence, why another column fails. */
	readonly instead?: Reason | undefined;
	/** False while the mover has more of the proof to find. */
	readonly isPointMade: boolean;
	/** If the move has no proof, and is the course's. */
	readonly course?: CourseAdvice | undefined;
};

/** Once one of these is set up, there is no one move left to find. */
const plans: readonly Method[] = [
	'plan',
	'drawing-plan',
	'follow-up',
	'paired-follow-up',
	'drawing-follow-up',
];

/** Those that a person can be told in full, and those that can only be played out. */
function methodsFor(scores: Assessments): Record<'taught' | 'loose', readonly Method[]> {
	switch (resultOf(scores)) {
		case 'win':
			return {taught: taughtMethods.win, loose: winningMethods.slice(1)};
		case 'draw':
			return {taught: taughtMethods.draw, loose: ['drawing-follow-up']};
		case 'loss':
			return {taught: [], loose: []};
		default:
			// These see further than the engine does, and fail quickly.
			return {taught: ['sequence', 'plan'], loose: ['follow-up']};
	}
}

function provedMerit(board: Game, ply: Ply, proof: Proof): Merit {
	const {method, line, lead} = proof;
	const kind = afterMoves(board, [ply.column]).outcome === ply.mover ? 'line' : method;
	// After two threats at once, or one on another, the next disc wins.
	const isPointMade = line.length <= 3 || (lead.length === 1 && plans.includes(method));
	return {kind, board, ply, proof, isPointMade};
}

/** The reason of the best column that does worse, if all of them have one that is proved. */
async function failureOfOthers(
	engine: ProvingEngine,
	board: Game,
	{scores}: Ply,
	request: Request,
): Promise<Reason | undefined> {
	const others = legalColumns(board)
		.map(column => judgeMove(board, board.moves.length, column, scores))
		.filter(({mistake}) => mistake)
		.sort((a, b) => worthOf(scoreOfMove(b)) - worthOf(scoreOfMove(a)));
	let first: Reason | undefined;
	for (const other of others) {
		const reason = await reasonFor(engine, board, other, request);
		if (!reason || reason.kind === 'deep') return undefined;
		first ??= reason;
	}

	return first;
}

async function unprovedMerit(
	engine: ProvingEngine,
	board: Game,
	ply: Ply,
	request: Request,
): Promise<Merit> {
	const merit = {board, ply, isPointMade: true};
	const blocks = readyThreats(board, opponentOf(ply.mover)).map(columnOf);
	if (blocks.includes(ply.column)) return {...merit, kind: 'block'};
	if (ply.after === 'loss') return {...merit, kind: 'holds-out'};
	if (ply.after === undefined) return {...merit, kind: 'guess'};
	const instead = await failureOfOthers(engine, board, ply, request);
	return {...merit, kind: instead ? 'defence' : 'deep', instead};
}

/** For a move on `board` that is no mistake. */
export async function meritOf(
	engine: ProvingEngine,
	board: Game,
	ply: Ply,
	{signal}: Request = {},
): Promise<Merit> {
	const {taught, loose} = methodsFor(ply.scores);
	const claim = {methods: [...taught, ...loose], columns: [ply.column]};
	const proof = await engine.prove(board, claim, {signal});
	return proof ? provedMerit(board, ply, proof) : unprovedMerit(engine, board, ply, {signal});
}

/** Of the moves that keep the result: one whose proof can be told, the course's, or any with a proof. */
export async function bestMove(
	engine: ProvingEngine,
	board: Game,
	{signal}: Request = {},
): Promise<Merit> {
	const scores = await engine.assessColumns(board, {signal});
	const {taught, loose} = methodsFor(scores);
	const proveBy = (methods: readonly Method[]): Promise<Proof | null> =>
		engine.prove(board, {methods, columns: keepersOf(scores)}, {signal});
	const told = await proveBy(taught);
	const course = told ? undefined : await courseAdviceFor(board);
	const proof = told ?? (course ? null : await proveBy(loose));
	const column = proof?.line[0] ?? course?.column ?? testingColumn(board, scores);
	const ply = judgeMove(board, board.moves.length, column, scores);
	if (proof) return provedMerit(board, ply, proof);
	return {...(await unprovedMerit(engine, board, ply, {signal})), course};
}
