import {expect, test} from 'vitest';
import {createFakeEngine} from '../../../support/fake-engine.js';
import {openApp} from '../../app.js';

const giant = {columns: 9, rows: 9, connect: 4};
const five = {columns: 9, rows: 6, connect: 5};
const three = {columns: 5, rows: 4, connect: 3};

test.each([
	[4, 4],
	[4, 9],
	[9, 4],
	[8, 7],
	[9, 9],
])('%ix%i fits 80x24 with its hints, its numbers and its keys', async (columns, rows) => {
	const app = openApp({rules: {columns, rows, connect: 4}, settings: {hints: true}});
	await app.shows('draws');
	const lines = app.text().split('\n');
	expect(lines.length).toBeLessThanOrEqual(24);
	const numbers = lines.find(line => line.includes('└')).match(/\d/g);
	expect(numbers.join('')).toBe('123456789'.slice(0, columns));
	expect(app.text()).toContain('q quit');
});

test('a board takes a digit for each of its columns, and no other', () => {
	const [wide, narrow] = [openApp({rules: giant}), openApp({rules: three})];
	for (const app of [wide, narrow]) app.press('9', '5');
	expect([wide.moves(), narrow.moves()]).toEqual(['95', '5']);
});

test('with five in a row, four do not win, and the rematch keeps the board', () => {
	const app = openApp({rules: five, moves: '1122334'});
	expect(app.text()).toContain('Yellow to move');
	app.press('4', '5');
	expect(app.words(0)).toMatch(/Red wins .*made five/);
	expect(app.text()).not.toMatch(/four/i);
	app.pass(1000);
	app.press('enter');
	expect(app.table.getState().game).toMatchObject({rules: five, moves: []});
});

test.each([
	[80, 24],
	[40, 15],
])('at %ix%i a guess is called one, and only a proof is a result', async (...size) => {
	const score = (_, column) => (column === 0 ? 39 : {sight: 8, leaning: 0});
	const app = openApp({
		rules: giant,
		size,
		engine: createFakeEngine({score}),
		settings: {hints: true},
	});
	await app.shows('a guess');
	expect(app.words(0)).toContain('Column 5 is safe for 8 turns, and looks even (a guess)');
	expect(app.text().match(/=\?|even\?/g)).toHaveLength(8);
	app.press('home');
	expect(app.text()).toContain('Column 1 wins in 3 turns');
});

test('a window too small for the board says what it needs', () => {
	expect(openApp({rules: giant, size: [24, 12]}).words()).toContain('29 wide and 13 high');
});

test('the set-up screen offers boards by name, and perfect only where it is true', () => {
	const app = openApp();
	app.press('c');
	app.press(...Array(5).fill('right'));
	expect(app.text()).toContain('‹perfect›');
	app.press(...Array(6).fill('down'), 'right');
	expect(app.words()).toMatch(/‹master›.*‹big 8x7›/);
	app.choose('Start');
	expect(app.table.getState()).toMatchObject({
		game: {rules: {columns: 8, rows: 7, connect: 4}},
		seats: {yellow: 'master'},
	});
});

test('with only two rows under the board, advice says how to read on', async () => {
	const engine = createFakeEngine({score: () => ({sight: 8, leaning: 0})});
	const app = openApp({rules: giant, size: [40, 15], engine, settings: {hints: true}});
	app.press('w', 'w');
	await app.shows('Column 5 looks best');
	expect(app.text()).toContain('j more');
});
