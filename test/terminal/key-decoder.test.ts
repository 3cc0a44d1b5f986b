import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {createKeyDecoder, receipt} from '../../source/terminal/key-decoder.js';

const bytesOf = text => Buffer.from(text, 'latin1');
const decode = text => createKeyDecoder().push(bytesOf(text));

const known = [
	['\x1b[A', 'up'],
	['\x1bOB', 'down'],
	['\x1bOC', 'right'],
	['\x1b[D', 'left'],
	['\x1b[1~', 'home'],
	['\x1bOF', 'end'],
	['\x1b[6~', 'page-down'],
	['\r', 'enter'],
	['\r\n', 'enter'],
	['\x1bOM', 'enter'],
	['\x7f', 'backspace'],
	['\x03', 'ctrl-c'],
	['\x1a', 'ctrl-z'],
	['\f', 'ctrl-l'],
	['4', '4'],
	[' ', ' '],
	['\x1b[0n', receipt],
];

const noise = {
	'a sequence that crashes Ink': '\x1b[1;5I',
	'focus reports': '\x1b[I\x1b[O',
	'a mouse report': '\x1b[<0;12;4M',
	'an old mouse report, whose coordinates look like keys': '\x1b[M q4',
	'a marked paste': '\x1b[200~q4\r\x1b[C\x03\x1b\x1b[201~',
	'a colour report': '\x1b]11;rgb:1111/2222/3333\x07',
	'a device string': '\x1bP>|xterm(379)\x1b\\',
	"the Linux console's F1": '\x1b[[A',
	F5: '\x1b[15~',
	'a very long sequence': `\x1b[${'1;'.repeat(50)}q`,
	'UTF-8': '\xe2\x9c\x93',
};

test.each(known)('%j is a key', (bytes, key) => {
	expect(decode(bytes)).toEqual([key]);
});

test.each(Object.entries(noise))('%s is dropped whole', (_, bytes) => {
	expect(decode(`1${bytes}2`)).toEqual(['1', '2']);
});

describe('Escape', () => {
	test('alone is a key once the wait is over', () => {
		const decoder = createKeyDecoder();
		expect(decoder.push(bytesOf('\x1b'))).toEqual([]);
		expect(decoder.patience()).toBe(100);
		expect(decoder.expire()).toEqual(['escape']);
		expect(decoder.patience()).toBeUndefined();
	});

	test('before another key loses neither', () => {
		expect(decode('\x1b4\x1b\x1b[C')).toEqual(['escape', '4', 'escape', 'right']);
	});

	test('that begins a sequence which never ends is forgotten', () => {
		const decoder = createKeyDecoder();
		decoder.push(bytesOf('\x1b[200~abc'));
		expect(decoder.expire()).toEqual([]);
		expect(decoder.push(bytesOf('4'))).toEqual(['4']);
	});
});

function decodeInChunks(text, cuts) {
	const decoder = createKeyDecoder();
	const edges = [0, ...cuts.map(cut => cut % (text.length + 1)).sort((a, b) => a - b), text.length];
	const keys = edges
		.slice(1)
		.flatMap((end, at) => decoder.push(bytesOf(text.slice(edges[at], end))));
	return [...keys, ...decoder.expire()];
}

const cuts = fc.array(fc.nat(), {maxLength: 30});

test('keys among noise come out in order, however they are chunked', () => {
	const pieces = fc.array(fc.constantFrom(...known, ...Object.values(noise).map(bytes => [bytes])));
	fc.assert(
		fc.property(pieces, cuts, (sent, at) => {
			const text = sent.map(([bytes]) => bytes).join('');
			expect(decodeInChunks(text, at)).toEqual(sent.flatMap(piece => piece.slice(1)));
		}),
		{seed: 1, numRuns: 300},
	);
});

test('any chunking of any bytes gives the same keys', () => {
	const character = fc.oneof(
		fc.constantFrom(...'\x1b\x1b[[O]M201~;\r\n\\'),
		fc.nat(255).map(code => String.fromCharCode(code)),
	);
	fc.assert(
		fc.property(fc.string({unit: character, maxLength: 60, size: 'max'}), cuts, (text, at) => {
			expect(decodeInChunks(text, at)).toEqual(decodeInChunks(text, []));
		}),
		{seed: 2, numRuns: 500},
	);
});
