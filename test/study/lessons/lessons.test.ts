import {describe, expect, test} from 'vitest';
import {engine} from '../../../scripts/harness/engine.js';
import {findFailure} from '../../../scripts/words-only/find-failure.js';
import {Grid} from '../../../scripts/words-only/grid.js';
import {readAdvice} from '../../../scripts/words-only/read-advice.js';
import {afterMoves} from '../../../source/coach/best-line.js';
import {pictureOfPlan} from '../../../source/coach/picture.js';
import {planMove} from '../../../source/coach/plan.js';
import {reviewMove} from '../../../source/coach/review.js';
import {winningMethods} from '../../../source/engine/prover.js';
import {bestScore} from '../../../source/engine/scores.js';
import {planInWords} from '../../../source/plain/remark-words.js';
import {columnOf} from '../../../source/rules/board.js';
import {legalColumns, moverOf} from '../../../source/rules/game.js';
import {isThreat, landingCell} from '../../../source/rules/threats.js';
import {lessons, lessonsById} from '../../../source/study/lessons/lessons.js';
import {lessonIdFor, topicFor} from '../../../source/study/lessons/teaching.js';
import {showAnswer, startTrial, tryMove} from '../../../source/study/trial.js';
import {wrap} from '../../../source/text/fit.js';

function expectToFit(text, most = 200) {
	expect(text).toMatch(new RegExp(`^[ -~]{1,${most}}$`));
	expect(wrap(text, 24).length, text).toBeLessThanOrEqual(9);
}

/** Tries every column at every step, and returns the trials that end. */
async function endsOf(trial) {
	const ends = [];
	for (const column of legalColumns(trial.board)) {
		const next = await tryMove(engine, trial, column);
		if (next.status === 'asking') ends.push(...(await endsOf(next)));
		else ends.push({...next, column});
	}

	return ends;
}

describe.each(lessons)('$title', ({id, title, pages, exercises: sets}) => {
	const exercises = sets.map(set => set({engine, seed: 1}));
	const plain = exercises.filter(({guide}) => !guide);
	const planned = exercises.filter(({guide}) => guide);

	test('is short, and fits the panel', () => {
		expect(title.length).toBeLessThanOrEqual(24);
		expect([2, 3, 4, 5]).toContain(pages.length);
		expect([3, 4]).toContain(exercises.length);
		expect(new Set(exercises.map(each => moverOf(each.board))).size).toBe(2);
		for (const {text} of pages) expectToFit(text);
		for (const {prompt} of plain) expectToFit(prompt, 100);
	});

	test.each(pages)('page %$ marks real threats and best moves', async ({board, marks}) => {
		const scores = await engine.scoreColumns(board);
		for (const {kind, cell, colour} of marks) {
			if (kind === 'threat') {
				expect(isThreat(board, cell, colour)).toBe(true);
			} else if (kind === 'played') {
				expect(board.cells[cell] ?? colour).toBe(colour);
			} else if (kind === 'better') {
				expect(landingCell(board, columnOf(cell))).toBe(cell);
				expect(Math.sign(scores[columnOf(cell)])).toBe(Math.sign(bestScore(scores)));
			}
		}
	});

	test.each(pages.filter(({line}) => line))('line %$ beats the best defence', async page => {
		let {board} = page;
		for (const column of page.line) {
			const scores = await engine.scoreColumns(board);
			expect(scores[column]).toBe(bestScore(scores));
			board = afterMoves(board, [column]);
		}

		expect(board.outcome).toBe(moverOf(page.board));
	});

	test.each(planned)('plan %$ holds as worded, and is won by keeping to it', async exercise => {
		const {board, guide} = exercise;
		const plan = guide.planSought(board) ?? guide.opening.remark.plan;
		const advice = readAdvice(planInWords(plan), moverOf(plan.start));
		expect(findFailure(new Grid(plan.start.rules, plan.start.moves), advice)).toBeUndefined();
		expect(pictureOfPlan(plan)).toMatchObject({line: {length: 4}, theirs: []});
		let trial = startTrial(exercise);
		while (trial.status === 'asking')
			trial = await tryMove(engine, trial, planMove(plan, trial.board));
		expect(trial.status).toBe('solved');
	});

	test.each(plain)('$prompt', async exercise => {
		const {board, answers, playsOut} = exercise;
		const scores = await engine.scoreColumns(board);
		expect(bestScore(scores)).toBeGreaterThanOrEqual(0);
		for (const column of legalColumns(board)) {
			const {mistake, reason} = await reviewMove(engine, board, column);
			if (answers.includes(column)) expect(mistake).toBe(false);
			else if (!reason) expect(scores[column]).toBeLessThan(scores[answers.at(-1)]);
		}

		const ends = await endsOf(startTrial(exercise));
		expect(new Set(ends.map(({status}) => status))).toEqual(new Set(['solved', 'wrong']));
		for (const {status, remark, board: last} of ends) {
			expectToFit(remark.text);
			if (id !== 'opening') expect(remark.text).not.toContain('deep');
			if (status === 'solved' && playsOut) expect(last.outcome).toBe(moverOf(board));
		}

		expectToFit((await showAnswer(engine, startTrial(exercise))).remark.text);
	});
});

test('a lesson is found by its id', () => {
	expect(lessons.map(({id}) => lessonsById[id])).toEqual(lessons);
});

test.each([
	['missed-block', 'threats', 'threats'],
	['spoilt-threat', 'under-threat', 'under-threat'],
	['stacked-threats', 'stacked-threats', 'stacked-threats'],
	['missed-sequence', 'sequence', 'sequence'],
	['allowed-sequence', 'sequence', 'defence'],
	['allowed-drawing-follow-up', 'follow-up', 'follow-up'],
	['deep', 'follow-up', 'follow-up'],
])('%s is taught by %s, and practised by %s', (kind, lesson, topic) => {
	expect([lessonsById[lessonIdFor(kind)].id, topicFor(kind)]).toEqual([lesson, topic]);
});

test.each(winningMethods)('the method %s has a lesson', method => {
	expect(['sequence', 'follow-up']).toContain(lessonsById[lessonIdFor(`missed-${method}`)].id);
});
