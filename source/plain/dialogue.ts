// Asking and answering in lines of text. Plain and spoken modes differ only in their words.
import type {Position} from '../match/match.js';
import {type InputLine, readLines} from '../text/lines.js';

export type Streams = {
	readonly input: AsyncIterable<Uint8Array | string>;
	readonly print: (text: string) => Promise<void>;
	/** A person is typing, and their terminal echoes the newline that ends each prompt. */
	readonly isInteractive: boolean;
};

/** One thing that was typed: an answer, or something to reply to before asking again. */
export type Typed<Answer> =
	{readonly answer: Answer} | {readonly reply: (position: Position) => string};

export type Question<Answer> = {
	/** What was typed ahead for one topic is no answer to another. */
	readonly topic: string;
	readonly text: string;
	/** What a reply is about. */
	readonly position: Position;
	readonly read: (line: InputLine) => Typed<Answer>[];
};

/** Why a question is being put: for a new line, after a blank one, or for what was typed ahead. */
export type Occasion = 'new-line' | 'blank-line' | 'typed-ahead';

/** How a mode's text is laid out. */
export type Style = {
	readonly say: (texts: readonly string[]) => string;
	readonly prompt: (text: string, occasion: Occasion) => string;
};

export type Dialogue = {
	readonly isInteractive: boolean;
	say(...texts: readonly (string | false | undefined)[]): Promise<void>;
	/** Undefined means that the input has ended. */
	ask<Answer>(question: Question<Answer>): Promise<Answer | undefined>;
};

const maxLineBytes: number = 4096;

export function createDialogue({input, print, isInteractive}: Streams, style: Style): Dialogue {
	const lines = readLines(input, {maxBytes: maxLineBytes});
	let waiting = {topic: '', typed: [] as Typed<unknown>[]};

	async function say(...texts: readonly (string | false | undefined)[]): Promise<void> {
		const said = texts.flatMap(text => text || []);
		if (said.length > 0) await print(style.say(said));
	}

	async function next({topic, text, read}: Question<unknown>): Promise<Typed<unknown> | undefined> {
		if (waiting.topic !== topic) waiting = {topic, typed: []};
		if (waiting.typed.length > 0) await print(style.prompt(text, 'typed-ahead'));
		for (let occasion: Occasion = 'new-line'; waiting.typed.length === 0; occasion = 'blank-line') {
			const prompt = style.prompt(text, occasion);
			await print(prompt);
			const {done, value: line} = await lines.next();
			// Nobody pressed Enter, so the prompt's line is still open.
			if (done && /[^\n]$/.test(prompt)) await print('\n');
			if (done) return undefined;
			waiting.typed = read(line);
		}

		return waiting.typed.shift();
	}

	async function ask<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
		for (let typed = await next(question); typed; typed = await next(question)) {
			if ('answer' in typed) return typed.answer as Answer;
			await say(typed.reply(question.position));
		}

		return undefined;
	}

	return {isInteractive, say, ask};
}
