import {stripVTControlCharacters} from 'node:util';
import {describe, expect, test} from 'vitest';
import {scoreOf} from '../../../../source/match/match.js';
import {openApp} from '../../app.js';

const lines = app =>
	app
		.text()
		.split('\n')
		.map(line => line.trimEnd());
const count = (app, pattern) => app.text().match(pattern)?.length ?? 0;

test('without colour, the sides, cursor, landing place and last move all differ', () => {
	expect(lines(openApp({moves: '4453', size: [24, 12]}))).toEqual([
		'           R',
		'│ ·  ·  ·  ·  ·  ·  · │',
		'│ ·  ·  ·  ·  ·  ·  · │',
		'│ ·  ·  ·  ·  ·  ·  · │',
		'│ ·  ·  ·  ○  ·  ·  · │',
		'│ ·  ·  ·  Y  ·  ·  · │',
		'│ ·  · [Y] R  R  ·  · │',
		'└ 1  2  3 [4] 5  6  7 ┘',
		'       Red to move',
		'   R Red 0  Y Yellow 0',
		'  ←→ move  enter drop',
		' u undo  ? help  q quit',
	]);
});

test.each([
	[['enter'], '4'],
	[['right', 'right', 'enter'], '6'],
	[['h', ' ', 'l', 'l', 'down'], '35'],
	[['home', 'left', 'enter', 'end', 'right', 'enter'], '17'],
	[['2', 'enter', '8', '0', 'x'], '22'],
	[['1', '2', 'U', 'u', 'r'], '1'],
])('%j plays %s', (keys, moves) => {
	const app = openApp();
	app.press(...keys);
	expect(app.moves()).toBe(moves);
});

test('a full column says so, and the same player moves again', () => {
	const app = openApp({moves: '111111'});
	app.press('1');
	expect(app.text()).toMatch(/Red to move +Column 1 is full/);
	app.press('2');
	expect(app.text()).not.toContain('is full');
	expect(app.moves()).toBe('1111112');
});

test('the keys on show are those that work now', () => {
	const app = openApp();
	expect(app.text()).not.toMatch(/undo|redo/);
	app.press('4', '4', 'u');
	expect(app.text()).toMatch(/u undo +r redo/);
});

test('the disc falls through each row, and the move is made before it does', async () => {
	const app = openApp({size: [24, 12], settings: {animation: true}});
	app.press('1');
	expect(app.moves()).toBe('1');
	await app.shows('[R]');
	const rowOf = frame =>
		stripVTControlCharacters(frame)
			.split('\n')
			.findIndex(line => /^│.R/.test(line));
	expect([...new Set(app.frames().map(rowOf))]).toEqual([-1, 1, 2, 3, 4, 5, 6]);
});

describe('the end of a game', () => {
	test.each([
		['112244553', 'Red wins', /\*R\*/g, 5],
		['532737417764552611644572644172266233353115', 'Yellow wins', /\*Y\*/g, 7],
		['242557612744755647536412737611614163322533', 'Draw', /\*[RY]\*/g, 0],
	])('%s: %s, with every winning disc lit', (moves, status, mark, lit) => {
		const app = openApp({moves});
		expect(app.text()).toContain(status);
		expect(count(app, mark)).toBe(lit);
		expect(app.text()).toContain('❯ Rematch');
	});

	test('ignores a doubled Enter, and digits at any time', () => {
		const app = openApp({moves: '414141'});
		app.press('enter', 'enter');
		app.pass(399);
		app.press('enter');
		app.pass(1);
		app.press('1', '2', '5');
		expect(app.moves()).toBe('4141414');
		expect(app.onQuit).not.toHaveBeenCalled();
		app.press('enter');
		expect(app.moves()).toBe('');
	});

	test('a rematch keeps the score and the other colour starts; a new match does neither', () => {
		const app = openApp({moves: '4141414'});
		app.choose('Rematch');
		expect(app.text()).toMatch(/Game 2.*Red +1.*Yellow +0.*Yellow to move/s);
		app.press(...'4141414');
		app.choose('New match');
		app.choose('Start');
		app.choose('Yes');
		expect(app.text()).toMatch(/Game 1.*Red +0.*Yellow +0.*Red to move/s);
	});

	test('can be undone and redone, with the score following', () => {
		const app = openApp({moves: '4141414'});
		app.press('u');
		expect(app.text()).toMatch(/Red +0.*Red to move/s);
		app.press('r');
		expect(scoreOf(app.table.getState())).toEqual({red: 1, yellow: 0, draw: 0});
	});

	test('offers Quit', () => {
		const app = openApp({moves: '4141414'});
		app.choose('Quit');
		expect(app.onQuit).toHaveBeenCalledOnce();
	});
});

test('help shows keys and rules, scrolls in a small window, and takes no moves', () => {
	const app = openApp({size: [24, 12]});
	app.press('?', '4');
	expect(app.text()).toMatch(/move the cursor.*Red to move/s);
	app.press(...Array(5).fill('page-down'));
	expect(app.text()).toContain('Rules');
	app.press('escape', '5');
	expect(app.moves()).toBe('5');
});

test('the menu changes the theme and the animation, and Esc closes it', () => {
	const app = openApp({moves: '45', colours: 'truecolor'});
	app.press('m');
	app.choose('Theme');
	app.choose('Animation');
	expect(app.settings.getState()).toMatchObject({
		theme: 'colour-blind',
		animation: true,
		hints: false,
	});
	app.press('escape');
	expect(app.text()).toMatch(/▲ +\[■\]/);
	expect(app.moves()).toBe('45');
});

test('the panel numbers moves as the review does', () => {
	expect(openApp({moves: '44536'}).text()).toMatch(/1\. 4 4.*3\. 5 3.*5\. 6/s);
});

test('the cursor does not start over a full column', () => {
	const app = openApp({moves: '444444'});
	app.press('enter');
	expect(app.moves()).toBe('4444443');
});
