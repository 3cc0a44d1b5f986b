import {expect, test, vi} from 'vitest';
import {createTable} from '../../source/match/table.js';
import {plainWords} from '../../source/plain/plain-words.js';
import {playByLines} from '../../source/plain/play-by-lines.js';
import {createFakeEngine, createLateEngine} from '../support/fake-engine.js';
import {drawn, movesOn, readFixture, tableAfter} from '../support/games.js';

const input = readFixture('plain-game.in');
const transcript = readFixture('plain-game.out');
const againstClub = {red: 'human', yellow: 'club'};
const redPrompt = 'Drop a red disk at column (0–6): ';
const redWinsTyped = '3 3 4 4 5 5 6\n';

function start(typed, {table = tableAfter(), engine = createFakeEngine(), ...options} = {}) {
	const session = {output: '', table};
	const print = async text => {
		session.output += text;
	};
	const computer = {engine, seed: 1};
	const streams = {input: [typed].flat(), print, isInteractive: false, ascii: false, ...options};
	const words = plainWords(streams);
	return Object.assign(session, {ended: playByLines({...streams, words, table, computer})});
}

async function playThrough(typed, options?) {
	const session = start(typed, options);
	const stop = await session.ended;
	return {...session, stop, moves: movesOn(session.table), lines: session.output.split('\n')};
}

test.each(
	Object.entries({
		'as it is': input,
		'with CRLF': input.replaceAll('\n', '\r\n'),
		'with a byte-order mark': `\ufeff${input}`,
		'in UTF-16': Buffer.from(`\ufeff${input}`, 'utf16le'),
		'with blank lines and spaces': `\n${input.replaceAll('\n', ' \t\n\n  ')}`,
		'with no last newline': input.trimEnd(),
		'on one line': input.replaceAll('\n', ' '),
		'as a list': input.trimEnd().replaceAll('\n', ', '),
		'with commas alone': input.replaceAll('\n', ','),
		'a byte at a time': [...input],
		'with more after the end': `${input}3\nyes\n`,
	}),
)('the sample game %s prints its transcript', async (_, typed) => {
	const {output, stop} = await playThrough(typed);
	expect(output).toBe(transcript);
	expect(stop).toBe('finished');
});

test.each([
	[redWinsTyped, 'The red player won.'],
	[[...drawn].map(digit => digit - 1).join(' '), 'The game is a draw.'],
])('%j ends with "%s"', async (typed, last) => {
	expect((await playThrough(typed)).lines.at(-2)).toBe(last);
});

test.each([
	['four', '"four" is not a number.'],
	['3x', '"3x" is not a number.'],
	['0x3', '"0x3" is not a number.'],
	['1e0', '"1e0" is not a number.'],
	['2.5', '"2.5" is not a whole number.'],
	['2,5', '"2,5" is not a whole number.'],
	['1/2', '"1/2" is not a whole number.'],
	['½', '"½" is not a whole number.'],
	['7', 'Column 7 is off the board.'],
	['-1', 'Column -1 is off the board.'],
	['33', 'Column 33 is off the board.'],
	['\u001b[2J', '"?[2J" is not a number.'],
	['3'.padEnd(4097), 'That line is too long: it is over 4 KB.'],
])('a bad entry is named, and the same player is asked again (%#)', async (typed, message) => {
	const {lines, moves} = await playThrough(`${typed}\n2\n`);
	expect(lines.slice(7, 10)).toEqual([
		redPrompt,
		`${message} Type a number from 0 to 6.`,
		redPrompt,
	]);
	expect(moves).toBe('3');
});

test('a full column is named, and the same player is asked again', async () => {
	const {output, moves} = await playThrough('0 0 0 0 0 0 0 1');
	expect(output).toContain(`${redPrompt}\nColumn 0 is full. Choose another.\n${redPrompt}\n`);
	expect(moves).toBe('1111112');
});

test('input may end mid-game, or quit', async () => {
	expect(await playThrough('3\n')).toMatchObject({stop: 'input-ended', moves: '4'});
	expect(await playThrough('3 QUIT 3')).toMatchObject({stop: 'quit', moves: '4'});
});

test('--ascii keeps to ASCII', async () => {
	expect((await playThrough('help 3 hint', {ascii: true})).output).toMatch(/^[ -~\n]+$/);
});

test('piped moves wait for the computer, whose last move is made after the input ends', async () => {
	const engine = createLateEngine();
	const session = start('3\n4\n', {engine, table: tableAfter('', againstClub)});
	const reply = await engine.nextQuestion();
	expect(movesOn(session.table)).toBe('4');
	reply.answer(3);
	(await engine.nextQuestion()).answer(0);
	expect(await session.ended).toBe('input-ended');
	expect(movesOn(session.table)).toBe('4451');
	expect(session.output).toContain(
		'The yellow player drops a disk at column 3.\n| | | | | | | |\n',
	);
});

test('two computers need no input', async () => {
	const {stop, lines} = await playThrough('', {
		table: tableAfter('', {red: 'club', yellow: 'club'}),
	});
	expect([stop, lines.at(-2)]).toEqual(['finished', 'The red player won.']);
});

test('undo goes back to the human’s turn, and redo returns', async () => {
	const table = tableAfter('', againstClub);
	const {output, moves} = await playThrough('undo 3 4 undo undo redo', {table});
	expect(output).toContain('There is nothing to undo.');
	expect(moves).toBe('41');
});

test('a hint gives each column in words, numbered from 0', async () => {
	const engine = createFakeEngine({score: (_, column) => [0, -3, 0, 15, 15, 1, 1][column]});
	const {output} = await playThrough('hint', {engine, table: tableAfter('111111')});
	expect(output).toContain(
		'Column 0 is full.\nColumn 1 loses in 16.\nColumn 2 draws.\nColumn 3 wins in 4.\n',
	);
	expect(output).toContain(`The best is column 3 or 4.\n${redPrompt}`);
});

test('if the engine fails on a hint, play goes on; on its own turn, the game is kept', async () => {
	const engine = createLateEngine();
	const session = start('hint 3', {engine, table: tableAfter('', againstClub)});
	(await engine.nextQuestion()).fail(new Error('no memory'));
	(await engine.nextQuestion()).fail(new Error('still none'));
	await expect(session.ended).rejects.toThrow('still none');
	expect(session.output).toContain('There is no hint, because the engine failed: no memory');
	expect(movesOn(session.table)).toBe('4');
});

test('at a terminal it offers a rematch, which the other colour starts', async () => {
	const typed = ['3 3 4 4 5 5 6 6 6\n', 'perhaps\n', 'Y\n', redWinsTyped, 'n\n'];
	const {output, stop} = await playThrough(typed, {isInteractive: true});
	expect(output).toContain('The red player won.\nScore: Red 1, Yellow 0\nRematch? (y/n): ');
	expect(output.match(/Type y for a rematch/g)).toHaveLength(1);
	expect(output).toContain('The yellow player won.\nScore: Red 1, Yellow 1\n');
	expect(stop).toBe('quit');
});

test('nothing more is read while the reader of the output is slow', async () => {
	const print = vi.fn(() => new Promise(() => {}));
	const {table} = start(input, {print});
	await new Promise(setImmediate);
	expect([print.mock.calls.length, movesOn(table)]).toEqual([1, '']);
});

test('at a prompt, extra help asks, and what was typed ahead is no answer', async () => {
	const table = createTable({...tableAfter('121212').getState(), extraHelp: 'red'});
	const {moves, output} = await playThrough('6 5\nn\n4\ny\n', {table, isInteractive: true});
	expect(output).toContain('Are you sure about column 6? (y/n): ');
	expect(moves).toBe('1212125');
});
