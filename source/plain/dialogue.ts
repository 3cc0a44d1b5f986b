import {readLines, tooLong} from '../text/lines.js';

export type Word = string | typeof tooLong;

export type Dialogue = {
	say(text: string): Promise<void>;
	/** The next word, or undefined at the end of input. */
	ask(prompt: string): Promise<Word | undefined>;
	/** Drops the rest of the line that was typed. */
	forgetLine(): void;
};

export type Streams = {
	readonly input: AsyncIterable<Uint8Array | string>;
	readonly print: (text: string) => Promise<void>;
	/** A person is typing, and their terminal echoes the newline that ends each prompt. */
	readonly isInteractive: boolean;
};

export const maxLineBytes: number = 4096;

/** Commas separate moves too, except in `2,5`, which is how much of the world writes a fraction. */
function wordsOf(line: string): string[] {
	return line
		.split(/\s+/)
		.flatMap(word => (/^[+-]?\d+,\d+$/.test(word) ? [word] : word.split(/[,;]/)))
		.filter(Boolean);
}

export function createDialogue({input, print, isInteractive}: Streams): Dialogue {
	const lines = readLines(input, {maxBytes: maxLineBytes});
	let waiting: Word[] = [];

	async function ask(prompt: string): Promise<Word | undefined> {
		const echoes = isInteractive && waiting.length === 0;
		await print(echoes ? prompt : `${prompt}\n`);
		while (waiting.length === 0) {
			const {done, value: line} = await lines.next();
			if (done) {
				if (echoes) await print('\n');
				return undefined;
			}

			waiting = line === tooLong ? [line] : wordsOf(line);
			if (echoes && waiting.length === 0) await print(prompt);
		}

		return waiting.shift();
	}

	return {
		ask,
		say: (text: string): Promise<void> => print(`${text}\n`),
		forgetLine(): void {
			waiting = [];
		},
	};
}
