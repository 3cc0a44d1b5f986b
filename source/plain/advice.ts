// Hints and the coach's "why", in words, for both line-by-line modes.
import {describeThreats} from '../coach/nudge.js';
import {phrasesFor, type Voice} from '../coach/voice.js';
import type {Table} from '../match/table.js';
import {keyboardViewer, ownColourOf} from '../match/viewer.js';
import type {Computer} from '../play/computer.js';
import {describeHint, findHints, type Hints} from '../play/hints.js';
import {tellWhy} from '../play/why.js';
import {messageOf} from '../text/message.js';
import {remarkInWords} from './remark-words.js';

/** Each counts as a hint. None rejects: a failure is said instead. */
export type Adviser = Readonly<Record<'hint' | 'why' | 'threats', () => Promise<string>>>;

export function voiceAt(table: Table, zeroBased: boolean = false): Voice {
	return {you: ownColourOf(keyboardViewer(table.getState())), zeroBased};
}

export function describeHints(hints: Hints, voice: Voice): string {
	const say = phrasesFor(voice);
	const lines = hints.map((hint, column) =>
		hint ? `${describeHint(say.number(column), hint)}.` : `Column ${say.number(column)} is full.`,
	);
	const best = hints.flatMap((hint, column) => (hint?.isBest ? [column] : []));
	return [...lines, `The best is ${say.anyOf(best)}.`].join('\n');
}

function apologise(error: unknown): string {
	return `There is no hint, because the engine failed: ${messageOf(error)}`;
}

export function createAdviser(table: Table, computer: Computer, zeroBased: boolean): Adviser {
	let nudgedAt: number | undefined;

	const hint = async (): Promise<string> =>
		describeHints(await findHints(table, computer), {zeroBased});

	async function why(): Promise<string> {
		const {game, revision} = table.getState();
		const voice = voiceAt(table, zeroBased);
		const wantsAnswer = nudgedAt === revision;
		const remark = await tellWhy(computer.engine, game, {wantsAnswer, voice});
		table.dispatch({type: 'hint', revision});
		nudgedAt = revision;
		return wantsAnswer
			? remarkInWords(remark, voice)
			: `${remark.text} Type why again for the move.`;
	}

	async function threats(): Promise<string> {
		const {game, revision} = table.getState();
		table.dispatch({type: 'hint', revision});
		return describeThreats(game, voiceAt(table, zeroBased));
	}

	return {hint: () => hint().catch(apologise), why: () => why().catch(apologise), threats};
}
