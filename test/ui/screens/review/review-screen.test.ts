import {afterAll, describe, expect, test, vi} from 'vitest';
import {createWorkerEngine} from '../../../../source/engine/worker/worker-engine.js';
import {freshSnapshot, twoHumans} from '../../../../source/match/match.js';
import {createStore} from '../../../../source/state/store.js';
import {createFakeEngine, createLateEngine} from '../../../support/fake-engine.js';
import {archiveOf, gameFrom, openApp} from '../../app.js';

const engine = createWorkerEngine({directory: new URL('../../../../dist/', import.meta.url)});
afterAll(() => engine.close());

const stacked = '44434334332222246161';
const says = (app, words) => expect.poll(() => app.words()).toMatch(words);

async function openReview(moves = '4455667', options = {}) {
	const app = openApp({review: gameFrom(moves), engine, ...options});
	await expect.poll(app.text).toMatch(/Red won, |Yellow won, |Unfinished, /);
	return app;
}

test('it opens on part 1 with few keys, and p gives the whole game', async () => {
	const app = await openReview();
	expect(app.text()).toContain('part 1 of 2');
	expect(app.text().trimEnd().split('\n').at(-1).trim().split(/ {2,}/)).toHaveLength(7);
	app.press('p');
	expect(app.text()).toContain('Moves: 4455667');
});

describe('the story', () => {
	test('opens on the part that teaches most, with a chart', async () => {
		const app = await openReview();
		expect(app.text()).toContain('Move 4: Yellow played column 5, and threw away a sure win.');
		expect(app.words()).toMatch(/Turning point: move 4 .*columns 2 and 6/);
		const chart = app.text().split('\n').slice(0, 3);
		expect(chart.map(line => line.trimEnd())).toEqual([
			' Red    ██████   ████████████',
			' Yellow       ███',
			'               ?  ?',
		]);
	});

	test('marks the threats and the move that made them, and goes on to the decisive move', async () => {
		const app = await openReview(stacked);
		app.press('s');
		expect(app.words()).toMatch(/How it ended Yellow stacked two threats in column 1/);
		expect(app.text().match(/!Y!|>Y</g)).toEqual(['>Y<', '!Y!', '!Y!']);
		app.press('s');
		expect(app.words()).toContain('Turning point: move 11');
		expect(app.text()).toMatch(/<=> +<=>/);
	});

	test('calls a lone player "you"', async () => {
		const app = openApp({moves: stacked, seats: {red: 'human', yellow: 'club'}, engine});
		expect(app.text()).toMatch(/Yellow wins +Yellow stacked two threats in column 1\./);
		app.press('w');
		await says(app, 'Turning point');
		app.press('s');
		await says(app, 'You could block only the lower one');
	});

	test('a sequence is numbered, and steps both ways', async () => {
		const app = await openReview();
		const ghosts = () => app.text().match(/\b[ry]\d\b/g);
		expect(ghosts()).toEqual(['y2', 'r1', 'r3']);
		app.press('down');
		expect(ghosts()).toEqual(['y2', 'r3']);
		app.press('down', 'down', 'down');
		expect(app.text().match(/\*R\*/g)).toHaveLength(4);
		app.press('up');
		expect(ghosts()).toEqual(['r3']);
	});

	test('a plan can be defended against, and holds', async () => {
		const app = await openReview(stacked);
		app.press('d');
		await app.shows("Yellow's plan");
		expect(app.text()).toContain('*y*');
		app.press('d');
		expect(app.words()).toContain("Play on top of Red's last disc.");
		app.press('d');
		expect(app.words()).toContain('just under a red threat');
		app.press('d');
		for (let turn = 0; turn < 60 && !/Yellow wins/.test(app.text()); turn++) {
			app.press(String((turn % 7) + 1));
		}

		await says(app, 'The plan worked');
		app.press('u');
		expect(app.text()).toContain('Red to move');
		app.press('escape');
		expect(app.words()).toContain('Turning point: move 11');
	});

	test.each([[[24, 12]], [[31, 13]], [[40, 20]], [[56, 12]]])(
		'is never cut off at %j',
		async size => {
			const wide = await openReview(stacked);
			const [, sentences] = /Turning point: move 11 (.*? (?:see the plan|the other)\.)/.exec(
				wide.words(),
			);
			const app = openApp({review: gameFrom(stacked), engine, size});
			await app.shows('Turning point');
			let seen = '';
			for (let page = 0; page < 8; page++) {
				seen += ` ${app.words()}`;
				app.press('j');
			}

			expect(sentences.split(' ').filter(word => !seen.includes(` ${word} `))).toEqual([]);
		},
	);

	test('the chart has as many marks as the list of moves', async () => {
		const app = await openReview('454455445513333134115366666722222267777711', {size: [120, 40]});
		const lines = app.text().split('\n');
		const marks = lines[lines.findIndex(line => /^ +Yellow +█/.test(line)) + 1];
		expect(marks.match(/\?/g)).toHaveLength(10);
		expect(app.text().match(/\d\?/g)).toHaveLength(10);
	});

	test("the chart's marks do not touch in a small pane", async () => {
		const app = openApp({review: gameFrom(stacked), engine, size: [24, 12]});
		await expect.poll(() => app.text().split('\n')[1]).toMatch(/\? \? \?/);
		expect(app.text()).not.toContain('??');
	});
});

test('steps, goes to the ends, and jumps from mistake to mistake', async () => {
	const app = await openReview();
	const seen = ['right', 'end', 'right', 'home', 'n', 'n', 'n'].map(key => {
		app.press(key);
		return app.text().match(/Move \d+:|The start/)[0];
	});
	expect(seen.join('')).toBe('Move 5:Move 7:Move 7:The startMove 3:Move 4:Move 3:');
});

describe('a retry', () => {
	test('says why a try is wrong, and takes any move that keeps the result', async () => {
		const app = await openReview();
		app.press('enter');
		expect(app.words()).toContain('Find a move that lets you force a win');
		app.press('1');
		await says(app, /Not that one After your disc in column 1, Red can/);
		app.press('6');
		await says(app, /Yes!/);
		app.press('enter');
		expect(app.words()).toContain('Yes!');
		app.pass(400);
		app.press('enter', 'left', 'down');
		expect(app.text()).toContain('What-if 1 of 1');
	});

	test('can be given up', async () => {
		const app = await openReview('4455667');
		app.press('enter', 't');
		await says(app, /The answer .*olumn [36]/);
	});
});

test('shows every column’s value, and plays out the best line to its four', async () => {
	const app = await openReview();
	app.press('t');
	expect(app.text()).toMatch(/loss.*★win.*Hints for move 4, when Yellow played column 5/s);
	app.press('t', 'right', 'b');
	await app.shows('Perfect play, Red wins: 3, 7');
	expect(app.text().match(/\*R\*/g).length).toBeGreaterThanOrEqual(4);
});

test('at 120x40 the values go under the chart', async () => {
	const app = await openReview('4455667', {size: [120, 40]});
	app.press('t');
	expect(app.text()).toMatch(/Yellow +█.*★win/s);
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

test('keys work while it fills in; leaving cancels it and keeps the match', async () => {
	const late = createLateEngine();
	const app = openApp({moves: '4455667', engine: late});
	const match = app.table.getState();
	app.choose('Review this game');
	await (await late.nextQuestion()).answer([0, 0, 18, 0, 0, 0, 18]);
	await app.shows('Checking █░░░░░░░ 1/7');
	app.press('end', 'left');
	expect(app.text()).toContain('Move 6: Yellow played column 6.');
	const pending = await late.nextQuestion();
	app.press('escape');
	expect(pending.request.signal.aborted).toBe(true);
	expect(app.text()).toContain('❯ Rematch');
	expect(app.table.getState()).toBe(match);
});

describe('the analysis board', () => {
	const openAnalysis = (moves, options = {}) =>
		openApp({review: gameFrom(moves), isAnalysis: true, engine, ...options});

	test('keeps lines, switches between them, and returns to the game', () => {
		const analysed = createStore(undefined);
		const app = openAnalysis('4453', {analysed});
		const board = () =>
			analysed
				.getState()
				.game.moves.map(column => column + 1)
				.join('');
		const boardAfter = (...keys) => {
			app.press(...keys);
			return board();
		};
		expect(boardAfter('left', '1', '2')).toBe('44512');
		expect(boardAfter('u', 'enter', 'right', 'enter', 'escape')).toBe('44513');
		expect(app.words()).toMatch(/What-if 2 of 2 .*5\.\[3\]/);
		expect(boardAfter('up')).toBe('44512');
		expect(boardAfter('escape', 'right')).toBe('4453');
		expect(app.moves()).toBe('');
	});

	test('lines are there when the game is opened again, p gives them all, and x deletes one', () => {
		const archive = archiveOf();
		openAnalysis('4453', {archive}).press('left', '1', '2', 'u', '3');
		const again = openAnalysis('4453', {archive});
		again.press('p');
		expect(again.text()).toContain('1. d1 d2 2. e1 c1 (2... a1 3. b1 (3. c1))');
		again.press('escape', 'down', 'x');
		const last = openAnalysis('4453', {archive});
		last.press('p');
		expect(last.text()).toContain('1. d1 d2 2. e1 c1 (2... a1 3. c1)');
	});

	test('a board that was seen before shows its values at once', async () => {
		const fake = createFakeEngine();
		const asked = vi.spyOn(fake, 'assessColumns');
		const app = openAnalysis('', {engine: fake});
		app.press('t');
		await app.shows('★draw');
		app.press('4');
		await app.shows('can force a draw');
		await app.shows('★draw');
		asked.mockClear();
		for (const key of ['left', 'right']) {
			app.press(key);
			expect(app.text()).toContain('★draw');
		}

		expect(asked).not.toHaveBeenCalled();
	});

	test('sets up a board in any order, and names what is wrong with it', async () => {
		const app = openAnalysis('');
		app.press('e', 'r', 'r', 'r', 'a');
		expect(app.words()).toMatch(/Set up a board 3 red discs and 0 yellow/);
		app.press('u', 'left', 'y', 'a');
		expect(app.words()).toMatch(/Yellow to move This board was set up/);
		app.press('left', 'p');
		expect(app.text()).toMatch(/Set up: 3 discs.*Moves: 434.*\. \. Y R \. \. \./s);
	});

	test('analysing the game in play counts as a hint, and changes nothing else', async () => {
		const app = openApp({engine});
		app.press('4', 'a');
		await app.shows('ANALYSIS');
		app.press('1', '2', 'escape', 'escape');
		expect(app.text()).toContain('CONNECT FOUR');
		expect(app.table.getState()).toMatchObject({game: {moves: [3]}, aids: ['hints']});
	});
});

test('in play, w nudges and then answers, and a move clears it', async () => {
	const app = openApp({engine});
	app.press(...'41414', 'w');
	await says(app, 'Red threatens to make four in column 4');
	expect(app.text()).toContain('!R!');
	expect(app.table.getState().aids).toEqual(['hints']);
	app.press('w');
	await says(app, /olumn 4 blocks/);
	app.press('4');
	expect(app.text()).not.toMatch(/!R!|blocks/);
});

test('after playing on from an analysis, quitting leaves the game and not the analysis', async () => {
	const analysed = createStore(undefined);
	const app = openApp({engine, analysed});
	app.press('4', 'a');
	await app.shows('ANALYSIS');
	app.press('3');
	expect(analysed.getState().game.moves).toEqual([3, 2]);
	app.press('c', 'enter');
	expect([app.moves(), analysed.getState()]).toEqual(['43', undefined]);
});

test('a finished board is never rewound into its made-up order', () => {
	const played = {...freshSnapshot(twoHumans, gameFrom('4141414')), setUp: 7};
	const app = openApp({engine, first: ['first-review', {played, isAnalysis: true}]});
	const before = app.text();
	app.press('t', 'b', 'enter', 'c', 'left');
	expect(app.text()).toBe(before);
});

test('the values at a mistake lead to a retry of that move, and back to it', async () => {
	const app = await openReview();
	app.press('t', 'enter');
	expect(app.words()).toContain('Move 4 Find a move that lets you force a win');
	app.press('enter');
	expect(app.words()).not.toMatch(/Thinking|Not that/);
	app.press('escape', 't');
	expect(app.text()).toContain('Move 4: Yellow played column 5');
});

test('Esc puts numbered discs back before it leaves, and among lines the arrows switch', async () => {
	const app = await openReview();
	app.press('down', 'escape');
	expect([app.text().includes('r1'), app.onQuit.mock.calls]).toEqual([true, []]);
	app.press('left', '1');
	await app.shows('r1');
	app.press('up');
	expect(app.text()).toContain('Move 4: Yellow played column 5');
});

test('playing on from a review by itself asks before it ends the saved match', async () => {
	const last = freshSnapshot(twoHumans, gameFrom('4141414'));
	const app = await openReview('4455667', {archive: archiveOf([last])});
	app.press('c', 'enter');
	expect(app.text()).toContain('score is Red 1, Yellow 0');
	app.choose('Yes');
	expect(app.moves()).toBe('4455');
});

test('a double threat that was won on top of the block says so', async () => {
	const app = openApp({moves: '4514157471127726223333', engine});
	app.press('w');
	await app.shows('Yellow won, 22 moves');
	for (let part = 0; part < 3 && !app.words().includes('How it ended'); part++) app.press('s');
	expect(app.words()).toContain('won on top of the blocking disc');
});
