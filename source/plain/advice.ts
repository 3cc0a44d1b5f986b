// Hints and the coach's "why", in words, for both line-by-line modes.

import type {CourseAdvice} from '../coach/course-advice.js';
import {describeThreats} from '../coach/nudge.js';
import type {GivenPlan} from '../coach/plan.js';
import {phrasesFor, type Voice} from '../coach/voice.js';
import type {Table} from '../match/table.js';
import {keyboardViewer, ownColourOf} from '../match/viewer.js';
import type {Computer} from '../play/computer.js';
import {describeHint, findHints, type Hints} from '../play/hints.js';
import {tellWhy} from '../play/why.js';
import type {ProgressStore} from '../study/progress/progress-store.js';
import {messageOf} from '../text/message.js';
import {offerPlan, planInWords, remarkInWords} from './remark-words.js';
import {tellStory} from './spoken/tell-story.js';

/** Before the game is over, each but `keep` and `plan` counts as a hint. None rejects: a failure is said instead. */
export type Adviser = Readonly<
	Record<'hint' | 'why' | 'threats' | 'review' | 'keep' | 'plan', () => Promise<string>>
>;

type Options = {
	readonly table: Table;
	readonly computer: Computer;
	readonly zeroBased: boolean;
	/** With it, a move of the course that the coach has given can be kept for training. */
	readonly progress?: ProgressStore | undefined;
};

export function voiceAt(table: Table, zeroBased: boolean = false): Voice {
	const match = table.getState();
	// Programs read plain mode, where a side goes by its colour.
	return {
		you: ownColourOf(keyboardViewer(match)),
		names: zeroBased ? undefined : match.names,
		zeroBased,
	};
}

export function describeHints(hints: Hints, voice: Voice): string {
	const say = phrasesFor(voice);
	const lines = hints.map((hint, column) =>
		hint
			? `${describeHint(say.number(column), hint, !voice.zeroBased)}.`
			: `Column ${say.number(column)} is full.`,
	);
	const best = hints.flatMap((hint, column) => (hint?.isBest ? [column] : []));
	const isGuess =
		hints.some(hint => hint?.verdict === 'guess') && hints[best[0] ?? 0]?.verdict !== 'win';
	return [...lines, `The best ${isGuess ? 'guess ' : ''}is ${say.anyOf(best)}.`].join('\n');
}

function apologise(what: string): (error: unknown) => string {
	return error => `There is no ${what}, because the engine failed: ${messageOf(error)}`;
}

export function createAdviser({table, computer, zeroBased, progress}: Options): Adviser {
	let nudgedAt: number | undefined;
	let course: CourseAdvice | undefined;
	let plan: GivenPlan | undefined;

	function withOffers(text: string): string {
		const keep = course && progress && 'Type keep to add the best move to your training.';
		return [text, offerPlan(plan), keep].filter(Boolean).join(' ');
	}

	const hint = async (): Promise<string> =>
		describeHints(await findHints(table, computer), {zeroBased});

	async function why(): Promise<string> {
		const {game, revision} = table.getState();
		const voice = voiceAt(table, zeroBased);
		const wantsAnswer = nudgedAt === revision;
		const remark = await tellWhy(computer.engine, game, {wantsAnswer, voice});
		table.dispatch({type: 'hint', revision});
		nudgedAt = revision;
		({course, plan} = remark);
		return wantsAnswer
			? withOffers(remarkInWords(remark, voice))
			: `${remark.text} Type why again for the move.`;
	}

	async function threats(): Promise<string> {
		const {game, revision} = table.getState();
		table.dispatch({type: 'hint', revision});
		return describeThreats(game, voiceAt(table, zeroBased));
	}

	async function review(): Promise<string> {
		[course, plan] = [undefined, undefined];
		const story = await tellStory(computer.engine, table.getState(), voiceAt(table), remark => {
			course ??= remark.course;
			plan ??= remark.plan;
		});
		return withOffers(story);
	}

	async function keep(): Promise<string> {
		if (!progress) return 'Training is kept only at a terminal.';
		if (!course) return 'There is no move to keep just now. You will be told when there is one.';
		const {keepForTraining, keptWords} = await import('../study/training/keep.js');
		keepForTraining(progress, course);
		return keptWords;
	}

	return {
		hint: () => hint().catch(apologise('hint')),
		why: () => why().catch(apologise('hint')),
		review: () => review().catch(apologise('review')),
		threats,
		keep,
		plan: async () => planInWords(plan, voiceAt(table, zeroBased)),
	};
}
