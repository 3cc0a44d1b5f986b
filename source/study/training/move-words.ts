// The best true thing to say for a move that has to be remembered.

import {afterMoves, keepersOf} from '../../coach/best-line.js';
import type {ProvedPly} from '../../coach/judge.js';
import {explainWrongTry} from '../../coach/reason-words.js';
import {marksOf} from '../../coach/remark.js';
import {reviewMove} from '../../coach/review.js';
import {phrasesFor, sentences} from '../../coach/voice.js';
import {type CourseKind, type CourseMove, courseMoveAt, isSameMove} from '../../course/course.js';
import {worthOf} from '../../engine/assessments.js';
import type {ColumnScores, Request} from '../../engine/engine.js';
import type {ProvingEngine} from '../../engine/prover.js';
import {bestScore, type Verdict, verdictOf} from '../../engine/scores.js';
import {columnOf} from '../../rules/board.js';
import {type Game, moverOf} from '../../rules/game.js';
import {colourNames, opponentOf} from '../../rules/players.js';
import {landingCell, threatsOf} from '../../rules/threats.js';
import {count} from '../../text/words.js';
import {asking} from '../playing-out.js';
import type {Step} from '../trial.js';

const clubSeeds: number = 9;
const say = phrasesFor({});
const otherOf = (board: Game): string => colourNames[opponentOf(moverOf(board))];

function threatsMade(board: Game, column: number): ReturnType<typeof threatsOf> {
	const before = threatsOf(board, moverOf(board)).map(({cell}) => cell);
	return threatsOf(afterMoves(board, [column]), moverOf(board)).filter(
		({cell}) => !before.includes(cell),
	);
}

function describeThreat(board: Game, column: number): string | undefined {
	const made = threatsMade(board, column);
	const threat = made.find(({isReady}) => isReady) ?? made[0];
	if (!threat) return undefined;
	return threat.isReady
		? `It makes ${otherOf(board)} block in ${say.column(columnOf(threat.cell))}.`
		: `It makes a threat in ${say.cell(threat.cell)}.`;
}

function describeStop(board: Game, column: number): string | undefined {
	const opponent = opponentOf(moverOf(board));
	const taken = {...board, cells: board.cells.with(landingCell(board, column), opponent)};
	const isStop = threatsOf(taken, opponent).length > threatsOf(board, opponent).length;
	return isStop ? `It stops ${otherOf(board)} from making a threat by playing there.` : undefined;
}

async function clubsFavourite(
	engine: ProvingEngine,
	board: Game,
	request: Request,
): Promise<number> {
	const choices = await Promise.all(
		Array.from({length: clubSeeds}, (_, seed) =>
			engine.chooseMove(board, {level: 'club', seed, ...request}),
		),
	);
	const votes = (column: number): number => choices.filter(each => each === column).length;
	return choices.toSorted((a, b) => votes(b) - votes(a))[0] ?? 0;
}

/** The natural move is the club level's or, if that is no mistake, the one on top of the last disc. */
async function describeNatural(
	engine: ProvingEngine,
	board: Game,
	scores: ColumnScores,
	request: Request,
): Promise<{text: string; isProved: boolean} | undefined> {
	const keepers = keepersOf(scores);
	const clubs = await clubsFavourite(engine, board, request);
	const natural = [clubs, ...board.moves.slice(-1)].find(
		column => scores[column] !== null && !keepers.includes(column),
	);
	if (natural === undefined) return undefined;
	const {reason, after} = await reviewMove(engine, board, natural, request);
	if (
		reason &&
		reason.kind !== 'deep' &&
		(!reason.kind.startsWith('missed-') || reason.kind === 'missed-block')
	) {
		return {
			text: `Why not ${say.column(natural)}? ${explainWrongTry(reason, {you: moverOf(board)}).text}`,
			isProved: true,
		};
	}

	const result = after === 'draw' ? 'only draws' : 'loses';
	return {text: sentences(`${say.column(natural)} looks good, but ${result}`), isProved: false};
}

const plans: Readonly<Partial<Record<CourseKind, string>>> = {
	sequence: 'can win with a chain of threats',
	trap: 'can soon win with a chain of threats',
	'follow-up': 'can start a plan that wins',
	'forced-follow-up': 'can start a plan that wins',
	'paired-follow-up': 'can start a plan that wins',
};

/** The plan that most replies allow. */
function describePlans(board: Game, {column, replies}: CourseMove): string | undefined {
	const open = [...replies.keys()].filter(reply => replies[reply] !== 0);
	const planAfter = (reply: number): string | undefined =>
		plans[courseMoveAt([...board.moves, column, reply])?.kind ?? 'remember'];
	const [most = []] = Object.values(plans)
		.map(plan => open.filter(reply => planAfter(reply) === plan))
		.sort((a, b) => b.length - a.length);
	const [first] = most;
	if (first === undefined || most.length < 2) return undefined;
	const when =
		most.length === open.length
			? `Whatever ${otherOf(board)} plays next`
			: `If ${otherOf(board)} then plays ${say.anyOf(most)}`;
	return `${when}, you ${planAfter(first)}.${most.length < open.length ? ' You will learn later what to do after the other columns.' : ''}`;
}

function describeResult(board: Game, column: number, scores: ColumnScores): string {
	const verdict = verdictOf(bestScore(scores));
	if (verdict === 'loss') {
		return `${otherOf(board)} can still force a win, but this move gives ${otherOf(board)} many ways to go wrong.`;
	}

	const others = keepersOf(scores).filter(other => !isSameMove(board.moves, column, other));
	if (others.length > 0)
		return `It lets you force a ${verdict}. So would ${say.anyOf(others)}, but one is enough to learn.`;
	const mirror = keepersOf(scores).find(other => other !== column);
	const only =
		mirror === undefined
			? 'It is the only move that'
			: `Only this or its mirror image, ${say.column(mirror)},`;
	return `${only} ${verdict === 'win' ? 'lets you force a win' : 'lets you force a draw'}.`;
}

/** `lead` is a sentence to put first. */
export async function showCourseMove(
	engine: ProvingEngine,
	{board, move, lead, title}: {board: Game; move: CourseMove; lead: string; title: string},
	request: Request,
): Promise<Step> {
	const {column} = move;
	const scores = await engine.scoreColumns(board, request);
	const natural = await describeNatural(engine, board, scores, request);
	const effect = describeThreat(board, column) ?? describeStop(board, column);
	const point = effect ?? describePlans(board, move) ?? describeResult(board, column, scores);
	const reasons = [natural?.isProved ? effect : point, natural?.text];
	const text = [lead, `Play ${say.column(column)}.`, ...reasons].filter(Boolean).join(' ');
	const marks = [
		...marksOf('better', moverOf(board), [landingCell(board, column)]),
		...marksOf(
			'threat',
			moverOf(board),
			threatsMade(board, column).map(({cell}) => cell),
		),
	];
	return asking(board, text, title, marks);
}

export const alsoTitles: Readonly<Record<Verdict, string>> = {
	win: 'That wins too',
	draw: 'That draws too',
	loss: 'That is no worse',
};

/** For a move that is as good as the course's own: why the course prefers its own. */
export function describePreference(
	board: Game,
	{column, scores, after}: ProvedPly,
	own: number,
): string {
	const same = {
		win: 'wins too',
		draw: 'draws too',
		loss: 'is no worse against a perfect player',
	}[after];
	const sooner = after === 'win' ? worthOf(scores[own] ?? 0) - worthOf(scores[column] ?? 0) : 0;
	const why =
		after === 'loss'
			? `that gives ${otherOf(board)} many ways to go wrong`
			: 'your training follows that move';
	return sentences(
		`${say.column(column)} ${same}`,
		`but the move to learn is ${say.column(own)}${sooner > 0 ? `, which wins ${count(sooner, 'turn')} sooner` : ''}`,
		why,
		`play ${say.column(own)}`,
	);
}
