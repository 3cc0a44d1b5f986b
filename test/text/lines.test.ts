import fc from 'fast-check';
import {expect, test} from 'vitest';
import {readLines, tooLong} from '../../source/text/lines.js';
import {seeded} from '../support/games.js';

async function linesOf(chunks, maxBytes = 100) {
	const lines = [];
	for await (const line of readLines(chunks, {maxBytes})) lines.push(line);
	return lines;
}

const text = 'oné\r\ntwo 🔴\n\nfour\rlast';
const encodings = Object.entries({
	'UTF-8': Buffer.from(text),
	'UTF-8 with a mark': Buffer.from(`\ufeff${text}`),
	'UTF-16LE with a mark': Buffer.from(`\ufeff${text}`, 'utf16le'),
	'UTF-16BE with a mark': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
});

test.each(encodings)('%s gives the same lines wherever the chunks break', async (_, bytes) => {
	await fc.assert(
		fc.asyncProperty(fc.array(fc.nat(bytes.length)), async breaks => {
			const starts = [0, ...breaks.toSorted((a, b) => a - b)];
			const chunks = starts.map((start, index) => bytes.subarray(start, starts[index + 1]));
			expect(await linesOf(chunks)).toEqual(['oné', 'two 🔴', '', 'four', 'last']);
		}),
		{...seeded, numRuns: 100},
	);
});

test('no input is no line, and one byte is a line', async () => {
	expect(await linesOf([])).toEqual([]);
	expect(await linesOf(['4'])).toEqual(['4']);
});

test('a line over the limit is dropped, and the next is read', async () => {
	expect(await linesOf(['1234\n123', '45', '6\néé\nééé'], 4)).toEqual([
		'1234',
		tooLong,
		'éé',
		tooLong,
	]);
});
