import {afterAll, expect, test} from 'vitest';
import {createWorkerEngine} from '../../../../source/engine/worker/worker-engine.js';
import {createLateEngine} from '../../../support/fake-engine.js';
import {gameFrom, openApp} from '../../app.js';

const engine = createWorkerEngine({directory: new URL('../../../../dist/', import.meta.url)});
afterAll(() => engine.close());

async function openReview(moves = '4455667', options = {}) {
	const app = openApp({review: gameFrom(moves), engine, ...options});
	await expect.poll(app.text).toMatch(/kept the|Kept|turned/);
	await expect.poll(app.text).not.toContain('Solving');
	return app;
}

test('opens on the decisive move, with a chart and each player’s figures', async () => {
	const app = await openReview();
	expect(app.text()).toContain('Move 4: Yellow played 5 and turned a win into a loss.');
	expect(app.text()).toContain('Red: 3 of 4 moves');
	expect(
		app
			.text()
			.split('\n')
			.slice(0, 3)
			.map(line => line.trimEnd()),
	).toEqual([' Red    ██████   ████████████', ' Yellow       ███', '               ?  ?']);
});

test('steps, goes to the ends, and jumps from mistake to mistake', async () => {
	const app = await openReview();
	const seen = ['right', 'end', 'right', 'home', 'n', 'n', 'n'].map(key => {
		app.press(key);
		return app.text().match(/Move \d+:|The start/)[0];
	});
	expect(seen).toEqual([
		'Move 5:',
		'Move 7:',
		'Move 7:',
		'The start',
		'Move 3:',
		'Move 4:',
		'Move 3:',
	]);
});

test('a wrong try is punished, and any move that keeps the result is accepted', async () => {
	const app = await openReview();
	const scores = await engine.scoreColumns([3, 3, 4]);
	app.press('enter');
	expect(app.text()).toContain("find a move that keeps Yellow's win");
	app.press('1');
	await expect.poll(app.text).toMatch(/No\. After 1, Red plays [36] and wins in 2\./);
	const keepers = [1, 2, 3, 4, 5, 6, 7].filter(column => scores[column - 1] > 0);
	expect(keepers.length).toBeGreaterThan(0);
	for (const column of keepers) {
		app.press('enter', String(column));
		expect(app.text()).toContain(`Yes! Column ${column} keeps the win.`);
	}
});

test('shows every column’s value, and plays out the best line to its four', async () => {
	const app = await openReview();
	app.press('t');
	expect(app.text()).toMatch(/loss.*★win.*keeps the win/s);
	app.press('right', 'b');
	await app.shows('Best line, Red wins');
	expect(app.text().match(/\*R\*/g).length).toBeGreaterThanOrEqual(4);
});

test('plays on from the board against the computer, as a new game', async () => {
	const app = await openReview();
	app.press('left', 'c');
	app.choose('Start');
	expect(app.moves()).toBe('445');
	expect(app.table.getState()).toMatchObject({
		seats: {red: 'casual', yellow: 'human'},
		aids: ['position'],
	});
});

test('says so when there was no mistake', async () => {
	expect((await openReview('44')).text()).toMatch(/Neither player made a\b/);
});

test('fits the smallest window', async () => {
	const app = await openReview('4455667', {size: [24, 12]});
	await expect
		.poll(() => app.text().replace(/\s+/g, ' '))
		.toContain('Move 4: Yellow played 5 and turned a win into a loss. R3/4 Y2/3 ? help');
});

test('keys work while it fills in; leaving cancels it and keeps the match', async () => {
	const late = createLateEngine();
	const app = openApp({moves: '4455667', engine: late});
	const match = app.table.getState();
	app.choose('Review this game');
	await (await late.nextQuestion()).answer([0, 0, 18, 0, 0, 0, 18]);
	await app.shows('Solving █░░░░░░░ 1/7');
	app.press('left');
	expect(app.text()).toContain('Move 6: Yellow played 6.');
	const pending = await late.nextQuestion();
	app.press('escape');
	expect(pending.request.signal.aborted).toBe(true);
	expect(app.text()).toContain('❯ Rematch');
	expect(app.table.getState()).toBe(match);
});
