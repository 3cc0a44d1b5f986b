import {describe, expect, test} from 'vitest';
import {createFakeEngine, createLateEngine} from '../../../support/fake-engine.js';
import {openApp} from '../../app.js';

const seats = {red: 'human', yellow: 'club'};

async function openThinking(options = {}) {
	const engine = createLateEngine();
	const app = openApp({seats, engine, ...options});
	app.press('4');
	return {app, engine, question: await engine.nextQuestion()};
}

test('the first screen leads to a match against the computer', async () => {
	const app = openApp();
	expect(app.text()).toContain('c play the computer');
	app.press('c', 'right', 'down', 'right', 'down', 'left', 'enter');
	expect(app.table.getState().seats).toEqual({red: 'club', yellow: 'human'});
	await app.shows('Yellow to move');
	expect(app.moves()).toBe('1');
});

test('while it thinks, the cursor and the menu work, and drops do not', async () => {
	const {app, question} = await openThinking();
	expect(app.text()).toMatch(/Yellow to move +The computer is thinking/);
	app.press('right', 'enter', '1', 'm');
	expect(app.text()).toContain('❯ Continue');
	await question.answer(2);
	await app.shows('Red to move');
	app.press('escape', 'enter');
	expect(app.moves()).toBe('435');
});

test('undo and a new match cancel its search', async () => {
	const {app, engine, question} = await openThinking();
	app.press('u');
	expect(question.request.signal.aborted).toBe(true);
	app.press('5');
	const second = await engine.nextQuestion();
	app.press('m');
	app.choose('New match');
	app.choose('Start');
	expect(second.request.signal.aborted).toBe(true);
	app.press('6');
	await Promise.all([question.answer(0), second.answer(0)]);
	await (await engine.nextQuestion()).answer(6);
	await app.shows('Red to move');
	expect(app.moves()).toBe('67');
});

test('an engine that fails is reported, the game is kept, and it can try again', async () => {
	const {app, engine, question} = await openThinking();
	await question.fail(new Error('out of memory'));
	await expect
		.poll(app.words)
		.toContain('The computer could not work that out. Press e to try again. (out of memory)');
	app.press('e');
	await (await engine.nextQuestion()).answer(0);
	await app.shows('Red to move');
	expect(app.moves()).toBe('41');
});

test('two computers play on, but wait while the window is too small', async () => {
	const engine = createLateEngine();
	const app = openApp({seats: {red: 'casual', yellow: 'club'}, engine});
	await (await engine.nextQuestion()).answer(3);
	const reply = await engine.nextQuestion();
	expect(reply.request.level).toBe('club');
	app.resize([20, 10]);
	expect(reply.request.signal.aborted).toBe(true);
	expect(engine.questions).toEqual([]);
});

describe('hints', () => {
	const scores = [-2, -1, 0, 17, 0, -1, -2];

	test('fill in as they come, and the best is marked only when all are known', async () => {
		const engine = createLateEngine();
		const app = openApp({engine});
		app.press('t');
		const question = await engine.nextQuestion();
		question.request.onAssessment(3, 17);
		await app.shows('Column 4 wins in 5');
		expect(app.text()).not.toContain('★');
		await question.answer(scores);
		await app.shows('★win');
		app.press('left');
		expect(app.text()).toContain('Column 3 draws');
		expect(app.table.getState().aids).toEqual(['hints']);
	});

	test('are never left over from an earlier position', async () => {
		const engine = createLateEngine();
		const app = openApp({engine, settings: {hints: true}});
		const first = await engine.nextQuestion();
		first.request.onAssessment(3, 17);
		await app.shows('wins in 5');
		app.press('4');
		expect(app.text()).not.toContain('win');
		await first.answer(scores);
		(await engine.nextQuestion()).request.onAssessment(3, 0);
		await app.shows('Column 4 draws');
		expect(app.text()).not.toMatch(/win|loss/);
	});

	test('fit the smallest window', async () => {
		const engine = createFakeEngine({score: (_, column) => scores[column]});
		const app = openApp({engine, size: [24, 12], settings: {hints: true}});
		await app.shows('  L  L  D ★W  D  L  L');
		expect(app.text()).toMatch(/20 21 +5 +21 20.*Red to move.*Column 4 wins in 5/s);
	});
});
