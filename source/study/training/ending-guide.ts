// The end of a training line: finding the plan, and now and then playing it out.
import {afterMoves} from '../../coach/best-line.js';
import {judgeMove} from '../../coach/judge.js';
import {type Merit, meritOf} from '../../coach/merit.js';
import {explainMerit} from '../../coach/merit-words.js';
import {describeProof, pairMarks} from '../../coach/proof-words.js';
import {marksOf} from '../../coach/remark.js';
import {phrasesFor} from '../../coach/voice.js';
import type {Request} from '../../engine/engine.js';
import type {Random} from '../../engine/levels/random.js';
import {type Proof, winningMethods} from '../../engine/prover.js';
import {type Game, moverOf} from '../../rules/game.js';
import {landingCell} from '../../rules/threats.js';
import {isSameMove} from '../course/course.js';
import type {EndingKind} from '../course/row.js';
import {afterBestDefence, asking, describeReply, finished, showBestMove} from '../playing-out.js';
import type {Student} from '../practice/student.js';
import type {Guide, Step} from '../trial.js';
import {cardIds} from './card-ids.js';
import {describeEnding, plannedColumn, reasonForPlanned, remindOfPlan} from './ending-words.js';
import {alsoTitles} from './move-words.js';
import {cardOf, isDue, recordRecall} from './schedule.js';

type Ending = {
	readonly start: Game;
	readonly kind: EndingKind;
	readonly column: number;
	readonly random: Random;
	readonly asksForPlan: () => boolean;
	readonly spend: (on: 'planTold' | 'planFound' | 'playedOut') => void;
};

export type EndingGuide = Omit<Guide, 'afterMistake'> & {onMiss(): void};

/** On so many days, each kind of plan is told first, and then played out. */
const toldGoes: number = 3;

/** The harder kinds wait until following up, which they build on, has been learnt. */
export function isReadyFor(student: Student, kind: EndingKind): boolean {
	const isBasic = kind === 'sequence' || kind === 'follow-up';
	return isBasic || (cardOf(student, cardIds.ending('follow-up'))?.goes ?? 0) >= toldGoes;
}

export async function guideEnding(
	student: Student,
	{start, kind, column: own, random, asksForPlan, spend}: Ending,
	request: Request,
): Promise<EndingGuide> {
	const {engine} = student;
	const voice = {you: moverOf(start)};
	const card = cardOf(student, cardIds.ending(kind));
	const isNew = (card?.goes ?? 0) < toldGoes && card?.last !== student.today();
	const playsOut = kind !== 'drawing-follow-up' && (!card || isNew || isDue(card, student.today()));
	const isStart = (board: Game): boolean => board.moves.length === start.moves.length;
	let plan: Proof | undefined;
	let plannedFrom: number = start.moves.length;
	let hasMissed: boolean = false;

	async function meritOfMove(column: number, request: Request): Promise<Merit> {
		const scores = await engine.scoreColumns(start, request);
		return meritOf(engine, start, judgeMove(start, start.moves.length, column, scores), request);
	}

	async function tell(lead: string, title: string, request: Request): Promise<Step> {
		const {text, marks} = explainMerit(await meritOfMove(own, request), voice);
		return asking(
			start,
			`${lead} ${text} Play ${phrasesFor(voice).column(own)}.`.trim(),
			title,
			marks,
		);
	}

	/** A player who has left the plan for another winning move gets a new one, if there is one. */
	async function adviseOn(board: Game, request: Request): Promise<string> {
		if (plan) return remindOfPlan(plan, board, (board.moves.length - plannedFrom) / 2);
		plan = (await engine.prove(board, {methods: winningMethods}, request)) ?? undefined;
		plannedFrom = board.moves.length;
		return plan
			? describeProof(`column ${(plan.line[0] ?? 0) + 1}`, board, plan, phrasesFor(voice))
			: 'You are still winning.';
	}

	async function playOn(board: Game, column: number, request: Request): Promise<Step> {
		if (plan && plannedColumn(plan, board) !== column) plan = undefined;
		const after = afterMoves(board, [column]);
		spend('playedOut');
		if (after.outcome !== 'open') {
			recordRecall(student, cardIds.ending(kind), hasMissed ? 'forgot' : 'knew');
			return finished(after, 'You kept to the plan, and won against the best defence.', 'You win');
		}

		const next = await afterBestDefence(engine, after, random, request);
		const advice = await adviseOn(next, request);
		const marks = plan ? pairMarks(next, plan) : [];
		return asking(next, `${describeReply(next)} ${advice}`.trim(), 'Play on until you win', marks);
	}

	async function open(): Promise<Step> {
		const lead = `${describeReply(start)} There is nothing more to learn by heart here.`;
		const isAsked = playsOut ? !isNew : asksForPlan();
		spend(isAsked ? 'planFound' : 'planTold');
		if (isAsked) return asking(start, `${lead} ${describeEnding(kind, start)}`, 'Find the plan');
		if (playsOut) return tell(lead, 'The plan', request);
		const remark = explainMerit(await meritOfMove(own, request), voice);
		return {
			board: start,
			status: 'shown',
			title: 'The plan',
			remark: {...remark, text: `${lead} ${remark.text}`},
		};
	}

	return {
		opening: await open(),
		expects: (board, column) => isStart(board) && isSameMove(board.moves, column, own),
		async object(board, {column, after}, request) {
			// Any move that starts a plan is as good as the course's.
			if (!isStart(board) || (await meritOfMove(column, request)).proof) return undefined;
			const also = `Column ${column + 1} works too, but what follows is harder.`;
			return tell(also, alsoTitles[after], request);
		},
		async goOn(board, column, request) {
			if (!isStart(board)) return playOn(board, column, request);
			const merit = await meritOfMove(column, request);
			plan = merit.proof;
			if (playsOut) return playOn(board, column, request);
			const remark = explainMerit(merit, voice);
			return {board: afterMoves(board, [column]), status: 'solved', title: 'Yes', remark};
		},
		async answer(board, request) {
			hasMissed = true;
			if (isStart(board)) return tell('', 'The answer', request);
			if (!plan) return showBestMove(engine, board, request);
			const column = plannedColumn(plan, board);
			const marks = marksOf('better', moverOf(board), [landingCell(board, column)]);
			return asking(
				board,
				`${reasonForPlanned(board, column)} Play column ${column + 1}.`,
				'The answer',
				marks,
			);
		},
		onMiss(): void {
			hasMissed = true;
		},
	};
}
