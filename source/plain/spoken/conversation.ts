import type {Position} from '../../match/match.js';
import {readLines, tooLong} from '../../text/lines.js';
import {maxLineBytes, type Streams} from '../dialogue.js';
import {describeBoard, describeColumn, describeMoves, describeRow} from './board-words.js';
import {readEntries, type SpokenEntry} from './entries.js';

export type Prompt<Keyword extends string> = {
	readonly text: string;
	/** What questions about the board are about. */
	readonly position: Position;
	readonly keywords: readonly Keyword[];
	readonly help: string;
};

export type Conversation = {
	readonly isInteractive: boolean;
	say(...texts: readonly (string | false | undefined)[]): Promise<void>;
	/**
	 * Answers questions about the board, and asks again, until it gets a column counted from 0 or one
	 * of the prompt's keywords. Undefined means that the input has ended.
	 */
	ask<Keyword extends string>(
		prompt: Prompt<Keyword>,
	): Promise<number | Keyword | 'quit' | undefined>;
};

const commonKeywords = ['board', 'moves', 'help', 'quit'] as const;

const aboutQuestions: string =
	'Columns go from 1 on the left to 7, and rows from 1 at the bottom to 6. ' +
	'To hear the board, type board, column 4, row 1 or moves. Type quit to stop.';

function answerTo(
	entry: SpokenEntry<string>,
	{position, help}: Prompt<string>,
): string | undefined {
	if (entry.kind === 'column') return describeColumn(position.game, entry.number);
	if (entry.kind === 'row') return describeRow(position.game, entry.number);
	if (entry.kind !== 'keyword') return undefined;
	if (entry.keyword === 'board') return describeBoard(position.game);
	if (entry.keyword === 'moves') return describeMoves(position);
	return entry.keyword === 'help' ? `${help} ${aboutQuestions}` : undefined;
}

/** One sentence a line, so that a listener can go back over them. */
export function inLines(text: string): string {
	return `${text.replace(/(?<=[.!?]) (?=[A-Z])/g, '\n')}\n`;
}

export function createConversation({input, print, isInteractive}: Streams): Conversation {
	const lines = readLines(input, {maxBytes: maxLineBytes});
	/** The rest of a line, and the keywords that it was read with. */
	let waiting = {keywords: '', entries: [] as SpokenEntry<string>[]};

	async function say(...texts: readonly (string | false | undefined)[]): Promise<void> {
		const text = texts.filter(Boolean).join(' ');
		if (text) await print(inLines(text));
	}

	async function next({text, keywords}: Prompt<string>): Promise<SpokenEntry<string> | undefined> {
		// What was typed ahead for one question is no answer to another.
		if (waiting.keywords !== keywords.join()) waiting = {keywords: keywords.join(), entries: []};
		while (waiting.entries.length === 0) {
			await say(text);
			const {done, value: line} = await lines.next();
			if (done) return undefined;
			const read =
				line === tooLong ? undefined : readEntries(line, [...keywords, ...commonKeywords]);
			if (read?.ok) waiting.entries = read.value;
			else await say(read?.reason ?? 'That line is too long.');
		}

		return waiting.entries.shift();
	}

	async function ask<Keyword extends string>(
		prompt: Prompt<Keyword>,
	): Promise<number | Keyword | 'quit' | undefined> {
		for (let entry = await next(prompt); entry; entry = await next(prompt)) {
			const answer = answerTo(entry, prompt);
			if (answer) await say(answer);
			else return entry.kind === 'keyword' ? (entry.keyword as Keyword) : entry.number;
		}

		return undefined;
	}

	return {isInteractive, say, ask};
}
