import {TextDecoder} from 'node:util';
import {getBOMEncoding} from '@exodus/bytes/encoding-lite.js';

/** Stands in for a line that was over the limit, and so was not kept. */
export const tooLong: unique symbol = Symbol('too long');

export type InputLine = string | typeof tooLong;

type Source = AsyncIterable<Uint8Array | string>;

async function* decode(source: Source): AsyncGenerator<string> {
	let decoder: TextDecoder | undefined;
	let bytes: Uint8Array = new Uint8Array();
	for await (const chunk of source) {
		bytes = Buffer.concat([bytes, Buffer.from(chunk)]);
		// A mark of UTF-16 takes two bytes.
		if (!decoder && bytes.length < 2) continue;
		decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
		yield decoder.decode(bytes, {stream: true});
		bytes = new Uint8Array();
	}

	yield (decoder ?? new TextDecoder()).decode(bytes);
}

/** The lines of a stream as they arrive, whatever ends them: LF, CRLF, CR or the end of input. */
export async function* readLines(
	source: Source,
	{maxBytes}: {maxBytes: number},
): AsyncGenerator<InputLine> {
	const extend = (line: InputLine, text: string): InputLine =>
		line === tooLong || Buffer.byteLength(line + text) > maxBytes ? tooLong : line + text;

	let line: InputLine = '';
	let endedInReturn: boolean = false;
	for await (const text of decode(source)) {
		if (text === '') continue;
		const parts = text.slice(endedInReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n|[\r\n]/);
		endedInReturn = text.endsWith('\r');
		const unfinished = parts.pop() ?? '';
		for (const part of parts) {
			yield extend(line, part);
			line = '';
		}

		line = extend(line, unfinished);
	}

	if (line !== '') yield line;
}
