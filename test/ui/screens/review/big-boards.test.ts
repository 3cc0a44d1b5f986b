import {expect, test} from 'vitest';
import {createFakeEngine, createLateEngine} from '../../../support/fake-engine.js';
import {boardOf, gameOn} from '../../../support/games.js';
import {openApp} from '../../app.js';

const big = boardOf(8, 7);
const leanings = [-0.9, -0.5, 0, 0.2, 0.1, 0.5, -0.2, -0.7];

async function openThinking(size = [80, 24]) {
	const engine = createLateEngine();
	const app = openApp({review: gameOn(big), isAnalysis: true, engine, size});
	app.press('t');
	const {request} = await engine.nextQuestion();
	function report(depth) {
		for (const [column, leaning] of leanings.entries())
			request.onAssessment(column, {sight: 4, leaning, outlook: {depth, line: [column, 0, 1]}});
	}

	return {app, engine, request, report};
}

test('the columns are ranked while the engine thinks, and t stops it and keeps what it found', async () => {
	const {app, engine, request, report} = await openThinking();
	expect(request.effort).toBe('longest');
	report(9);
	await app.shows('Looking 9 moves ahead');
	const rows = app.text().match(/\d [ ▒]{6}│[ ▒]{6} \w+\?/g);
	expect(rows.map(row => row[0]).join('')).toBe('64537281');
	expect([rows[0], rows[7]]).toEqual(['6       │▒▒▒    good?', '1  ▒▒▒▒▒│       poor?']);
	expect(app.text()).toMatch(/6, 1, 2.*t stop/s);

	app.press('t');
	await app.shows('Looked 9 moves ahead');
	expect([request.signal.aborted, engine.questions]).toEqual([true, []]);
	app.press('t');
	expect(app.text()).not.toContain('moves ahead');
});

test('it stops for another screen, and the coach agrees with it', async () => {
	const {app, engine, request, report} = await openThinking();
	report(9);
	app.press('?');
	await expect.poll(() => request.signal.aborted).toBe(true);
	app.press('escape');
	const again = await engine.nextQuestion();
	again.request.onAssessment(0, {sight: 2, leaning: 0.9, outlook: {depth: 2, line: [0]}});
	app.press('w', 'w');
	await expect.poll(() => app.words(46)).toContain('Column 6 looks best');
	expect(again.request.signal.aborted).toBe(true);
});

test('a window with no panel has the line and the depth', async () => {
	const {app, report} = await openThinking([44, 16]);
	report(9);
	await expect
		.poll(() => app.words())
		.toContain('A guess, from 9 moves ahead: play might go 6, 1, 2.');
});

test('the chart shades its guesses, and the story finds the swing', async () => {
	const look = (discs, column) => {
		if (discs === 3) return column === 0 ? -0.3 : 0.1;
		return discs < 3 ? 0 : discs % 2 === 0 ? 0.6 : -0.6;
	};
	const engine = createFakeEngine({
		score: (moves, column) => ({sight: 4, leaning: look(moves.length, column)}),
	});
	const app = openApp({review: gameOn(big, '455188'), engine});
	await app.shows('Likely swing: move 4');
	expect(app.text()).toMatch(/Red +·{9}░{3}▒{6}/);
	expect(app.words(46)).toMatch(
		/part 1 of 2.*when Yellow played column 1. Column [45] looks better, but that is a guess/,
	);
});
