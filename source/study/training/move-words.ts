// The best true thing to say for a move that has to be remembered.
import {afterMoves, keepersOf} from '../../coach/best-line.js';
import type {Ply} from '../../coach/judge.js';
import {explainWrongTry} from '../../coach/reason-words.js';
import {marksOf} from '../../coach/remark.js';
import {reviewMove} from '../../coach/review.js';
import {phrasesFor, sentences} from '../../coach/voice.js';
import type {ColumnScores, Request} from '../../engine/engine.js';
import type {ProvingEngine} from '../../engine/prover.js';
import {bestScore, type Verdict, verdictOf} from '../../engine/scores.js';
import {columnOf} from '../../rules/board.js';
import {type Game, moverOf} from '../../rules/game.js';
import {colourNames, opponentOf} from '../../rules/players.js';
import {landingCell, threatsOf} from '../../rules/threats.js';
import {count} from '../../text/words.js';
import {type CourseMove, courseMoveAt, isSameMove} from '../course/course.js';
import {isEnding} from '../course/row.js';
import {asking} from '../playing-out.js';
import type {Step} from '../trial.js';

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

/** The natural move is the club level's or, if that is as good as the course's, the one on top. */
async function describeNatural(
	engine: ProvingEngine,
	board: Game,
	scores: ColumnScores,
	request: Request,
): Promise<{text: string; isProved: boolean} | undefined> {
	const keepers = keepersOf(scores);
	const clubs = await engine.chooseMove(board.moves, {level: 'club', seed: 0, ...request});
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
		return {text: explainWrongTry(reason, {you: moverOf(board)}).text, isProved: true};
	}

	const result = after === 'draw' ? 'only draws' : 'loses';
	return {text: sentences(`${say.column(natural)} looks natural, but ${result}`), isProved: false};
}

function describePlans(board: Game, {column, replies}: CourseMove): string | undefined {
	const kinds = replies.flatMap((weight, reply) =>
		weight > 0 ? [courseMoveAt([...board.moves, column, reply])?.kind] : [],
	);
	const plans = kinds.filter(kind => kind && isEnding(kind) && kind !== 'drawing-follow-up').length;
	if (plans === kinds.length)
		return `Whatever ${otherOf(board)} plays next, a plan then wins for you.`;
	const most = `After ${plans} of ${otherOf(board)}'s ${kinds.length} replies, a plan then wins for you.`;
	return plans * 2 > kinds.length ? most : undefined;
}

function describeResult(board: Game, column: number, scores: ColumnScores): string {
	const verdict = verdictOf(bestScore(scores));
	if (verdict === 'loss') {
		return `Perfect play still beats you, but this leaves ${otherOf(board)} many ways to go wrong.`;
	}

	const isOnly = keepersOf(scores).every(other => isSameMove(board.moves, column, other));
	if (!isOnly) return `It keeps the ${verdict}.`;
	const mirror = keepersOf(scores).find(other => other !== column);
	const only =
		mirror === undefined
			? 'It is the only move that'
			: `Only this or its mirror image, ${say.column(mirror)},`;
	return `${only} ${verdict === 'win' ? 'wins' : 'holds the draw'}.`;
}

/** `lead` is a sentence to put first. */
export async function showCourseMove(
	engine: ProvingEngine,
	{board, move, lead, title}: {board: Game; move: CourseMove; lead: string; title: string},
	request: Request,
): Promise<Step> {
	const {column} = move;
	const scores = await engine.scoreColumns(board.moves, request);
	const natural = await describeNatural(engine, board, scores, request);
	const point = describeThreat(board, column) ?? describePlans(board, move);
	const reasons = natural?.isProved
		? [describeThreat(board, column), natural.text]
		: [point ?? describeResult(board, column, scores), natural?.text];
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
export function describePreference(board: Game, {column, scores, after}: Ply, own: number): string {
	const same = {win: 'wins too', draw: 'holds the draw too', loss: 'is no worse in theory'}[after];
	const sooner = after === 'win' ? (scores[own] ?? 0) - (scores[column] ?? 0) : 0;
	const why =
		after === 'loss'
			? `it leaves ${otherOf(board)} many ways to go wrong`
			: `it teaches what comes after that move, and after yours you would be on your own`;
	return sentences(
		`${say.column(column)} ${same}`,
		`the course plays ${say.column(own)}${sooner > 0 ? `, which wins ${count(sooner, 'move')} sooner` : ''}`,
		why,
		`play ${say.column(own)}`,
	);
}
