import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {receipt} from '../../source/terminal/input.js';
import {createKeyDecoder} from '../../source/terminal/key-decoder.js';

const bytesOf = text => Buffer.from(text, 'latin1');
const utf8 = text => Buffer.from(text).toString('latin1');
const decode = text => createKeyDecoder().push(bytesOf(text));

const button = (isDown, column, row) => ({kind: 'button', isDown, place: {column, row}});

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
	['\x1bOt', '4'],
	['\x1bOp', '0'],
	...[...'éй界\u0301𠮷😀'].map(character => [utf8(character), character]),
	['\x1b[<65;12;4M', 'wheel-down'],
	['\x1b[M`\xe9\xe8', 'wheel-up'],
	['\x1b[<0;12;4M', button(true, 11, 3)],
	['\x1b[<0;12;4m', button(false, 11, 3)],
	['\x1b[M q4', button(true, 80, 19)],
	['\x1b[M#q4', button(false, 80, 19)],
	['\x1b[I', {kind: 'focus', hasFocus: true}],
	['\x1b[?1000;2$y', {kind: 'mouse-mode', isOn: false}],
	['\x1b[0n', receipt],
	[utf8('\x1b[200~Zoë\r\n界\x03\u202e\r\x1b[201~'), {kind: 'paste', text: 'Zoë 界'}],
];

const noise = {
	'a sequence that crashes Ink': '\x1b[1;5I',
	'the right button let go': '\x1b[<2;12;4m',
	'a right click': '\x1b[<2;12;4M',
	'a terminal that cannot say if it reports the mouse': '\x1b[?1000;0$y',
	'an old mouse report, whose coordinates look like keys': '\x1b[M"q4',
	'a paste that no field could want': `\x1b[200~${'4'.repeat(1001)}\x1b[201~`,
	'a colour report': '\x1b]11;rgb:1111/2222/3333\x07',
	'a device string': '\x1bP>|xterm(379)\x1b\\',
	"the Linux console's F1": '\x1b[[A',
	F5: '\x1b[15~',
	'a very long sequence': `\x1b[${'1;'.repeat(50)}q`,
	"rxvt's Shift-Delete": '\x1b[3$',
	'a mode report': '\x1b[?2026;2$y',
	'a letter in Latin-1': '\xe9',
	'a control or a turn of direction in UTF-8': utf8('\x9b\u202e'),
	'Option-Left on a Mac': '\x1bb',
	'Alt-4': '\x1b4',
	'Alt-Enter': '\x1b\r',
	'Alt-é': utf8('\x1bé'),
	"rxvt's Alt-Down": '\x1b\x1b[B',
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

	test('is not taken for Alt before a report, or another Escape', () => {
		expect(decode('\x1b\x1b[0n')).toEqual(['escape', receipt]);
		expect(decode('\x1b\x1b[<0;1;1M')).toEqual(['escape', button(true, 0, 0)]);
		expect(decodeInChunks('\x1b\x1b\x1b', [])).toEqual(['escape', 'escape', 'escape']);
	});

	test('that begins a sequence which never ends is forgotten', () => {
		const decoder = createKeyDecoder();
		decoder.push(bytesOf('\x1b[200~abc'));
		expect(decoder.expire()).toEqual([]);
		expect(decoder.push(bytesOf('4'))).toEqual(['4']);
	});
});

describe.each([...']P_^X[O'])('Alt-%s', opener => {
	test('does nothing, and the next key counts', () => {
		const decoder = createKeyDecoder();
		expect(decoder.push(bytesOf(`\x1b${opener}`))).toEqual([]);
		expect(decoder.patience() ?? 0).toBeLessThanOrEqual(100);
		expect(decoder.expire()).toEqual([]);
		expect(decoder.push(bytesOf('4'))).toEqual(['4']);
	});

	test('swallows neither Ctrl-C nor a stream of keys', () => {
		expect(decode(`\x1b${opener}\x03`)).toEqual(['ctrl-c']);
		expect(decode(`\x1b${opener}1234567`).slice(-2)).toEqual(['6', '7']);
	});
});

test('an arrow or a receipt that the network cuts after its bracket is still whole', () => {
	for (const [rest, input] of Object.entries({C: 'right', '0n': receipt})) {
		const decoder = createKeyDecoder();
		decoder.push(bytesOf('\x1b['));
		decoder.expire();
		expect(decoder.push(bytesOf(rest))).toEqual([input]);
	}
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
