// Finding how to finish a game, and playing that out. Training and lessons both do it.

import {afterMoves} from '../../coach/best-line.js';
import type {ProvedPly} from '../../coach/judge.js';
import {threatMarks} from '../../coach/nudge.js';
import {allowedBy} from '../../coach/plan.js';
import type {Remark} from '../../coach/remark.js';
import {describeBreach} from '../../coach/rule-words.js';
import type {Request} from '../../engine/engine.js';
import type {Random} from '../../engine/levels/random.js';
import {type ProvingEngine, taughtMethods} from '../../engine/prover.js';
import {type Game, moverOf} from '../../rules/game.js';
import {afterBestDefence, describeReply, finished, showBestMove} from '../playing-out.js';
import type {Guide, Step} from '../trial.js';
import {explainNoPlan} from '../trial-words.js';
import {type Finish, findFinish, leadLeft, planLeft} from './finish.js';
import {
	answerFor,
	askToFind,
	askToGoOn,
	clueFor,
	describeWin,
	standingMarks,
} from './finish-words.js';

export type Terms = {
	/** Sentences to open with. */
	readonly preface?: string | undefined;
	/** Otherwise the player must find its lead. */
	readonly isTold: boolean;
	/** Otherwise it ends with the lead. */
	readonly playsOut: boolean;
	readonly random: Random;
	/** Whether the player has been taught all that another finish needs. By default, they have. */
	readonly isTaught?: (other: Finish) => boolean;
	/** A later board of the same finish, to begin on. */
	readonly from?: Game | undefined;
	/** Called at the end. It is clean if no move was taken back or shown. */
	readonly onEnd?: (isClean: boolean) => void;
};

function asked(title: string, preface: string, remark: Remark): Step {
	const text = `${preface} ${remark.text}`.trim();
	return {board: remark.board, status: 'asking', title, remark: {...remark, text}};
}

/** Any move is accepted that the rule allows, or that starts another finish that can be told. */
export function guideFinish(engine: ProvingEngine, first: Finish, terms: Terms): Guide {
	const {preface = '', isTold, playsOut, random, from, onEnd, isTaught = () => true} = terms;
	const slips = {takenBack: 0, shown: 0};
	let finish: Finish = first;
	/** What to say when the player has found another finish than the one that was asked for. */
	let news: string = '';

	function end(step: Step): Step {
		onEnd?.(slips.takenBack + slips.shown === 0);
		return step;
	}

	function expects(board: Game, column: number): boolean {
		if (afterMoves(board, [column]).outcome === moverOf(board)) return true;
		if (finish.plan) return allowedBy(finish.plan, board).columns.includes(column);
		return leadLeft(finish, board)[0] === column;
	}

	const isByRule = (board: Game): boolean => !!finish.plan && !planLeft(finish, board);

	async function object(board: Game, ply: ProvedPly, request: Request): Promise<Step | undefined> {
		const {column, after} = ply;
		const taught = taughtMethods[after === 'win' ? 'win' : 'draw'];
		// Once the rule is in charge, only a chain is reason enough to leave it.
		const methods = isByRule(board) ? (['sequence'] as const) : taught;
		const other = await findFinish(engine, board, {methods, columns: [column]}, request);
		const title = after === 'win' ? 'That wins too, but...' : 'That draws too, but...';
		if (other && !isTaught(other)) {
			const text = `Column ${column + 1} starts a plan that needs a later lesson. Try again.`;
			return {
				board,
				status: 'wrong',
				title,
				remark: {text, board: afterMoves(board, [column]), marks: []},
			};
		}

		if (other) {
			[finish, news] = [other, `You found another way: a ${other.kind}.`];
			return undefined;
		}

		slips.takenBack++;
		const why =
			finish.plan && isByRule(board)
				? {
						text: `Column ${column + 1} leaves the plan. ${describeBreach(finish.plan, board, column)}`,
						board: afterMoves(board, [column]),
						marks: [
							...threatMarks(afterMoves(board, [column])),
							...standingMarks(finish.plan, board),
						],
					}
				: explainNoPlan(board, ply, planLeft(finish, board));
		return {board, status: 'wrong', title, remark: {...why, text: `${why.text} Try again.`}};
	}

	async function goOn(board: Game, column: number, request: Request): Promise<Step> {
		const after = afterMoves(board, [column]);
		if (after.outcome !== 'open')
			return end(finished(after, describeWin(finish, slips), 'You win'));
		if (!playsOut && leadLeft(finish, board).length <= 1)
			return end({board: after, status: 'solved', title: 'Yes', remark: finish.remark});

		const next = await afterBestDefence(engine, after, random, request);
		if (finish.kind === 'trap' && leadLeft(finish, next).length === 0)
			finish = (await findFinish(engine, next, {methods: ['sequence']}, request)) ?? finish;
		const title = playsOut ? 'Play on until you win' : 'Yes';
		const said = `${news} ${describeReply(next)}`;
		news = '';
		return asked(title, said, askToGoOn(finish, next, isTold));
	}

	function open(): Step {
		const {start, kind} = first;
		if (from) return asked('Play on until you win', preface, askToGoOn(first, from, false));
		const told = isTold && answerFor(first, start);
		if (told) return asked(`A ${kind}`, preface, told);
		return asked(`Find the ${kind}`, preface, {text: askToFind(first), board: start, marks: []});
	}

	return {
		opening: open(),
		expects,
		object,
		goOn,
		clue: board => clueFor(finish, board),
		planSought: board => planLeft(finish, board),
		afterMistake(board, column): string {
			slips.takenBack++;
			const breach = finish.plan && isByRule(board) && describeBreach(finish.plan, board, column);
			return `${breach || ''} Try again.`.trim();
		},
		async answer(board, request): Promise<Step> {
			slips.shown++;
			const remark = answerFor(finish, board);
			return remark ? asked('The answer', '', remark) : showBestMove(engine, board, request);
		},
	};
}
