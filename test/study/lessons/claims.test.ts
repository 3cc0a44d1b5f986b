// What the lessons say in words, beyond their marks, lines and answers. Columns count from 1.

import {expect, test} from 'vitest';
import {engine} from '../../../scripts/harness/engine.js';
import {findFailure} from '../../../scripts/words-only/find-failure.js';
import {Grid} from '../../../scripts/words-only/grid.js';
import {readAdvice} from '../../../scripts/words-only/read-advice.js';
import {afterMoves} from '../../../source/coach/best-line.js';
import {winOf} from '../../../source/coach/ending.js';
import {meritOf} from '../../../source/coach/merit.js';
import {picture, pictureOfPlan} from '../../../source/coach/picture.js';
import {allowedBy, ruledPlan} from '../../../source/coach/plan.js';
import {reviewMove} from '../../../source/coach/review.js';
import {describeBreach} from '../../../source/coach/rule-words.js';
import {findProof} from '../../../source/engine/proofs/prove.js';
import {formatCell, parseMoves} from '../../../source/notation/moves.js';
import {planInWords} from '../../../source/plain/remark-words.js';
import {columnOf, rowOf} from '../../../source/rules/board.js';
import {gameOf, legalColumns, moverOf, rewind} from '../../../source/rules/game.js';
import {linesOf} from '../../../source/rules/lines.js';
import {standardRules} from '../../../source/rules/rules.js';
import {landingCell, readyThreats, threatsOf} from '../../../source/rules/threats.js';
import {lessonsById} from '../../../source/study/lessons/lessons.js';
import {startTrial, tryMove} from '../../../source/study/trial.js';
import {gameFrom} from '../../support/games.js';

const pagesOf = id => lessonsById[id].pages.map(({board}) => board);
const exercisesOf = id => lessonsById[id].exercises.map(set => set({engine, seed: 1}));
const boardsOf = id => exercisesOf(id).map(({board}) => board);
const after = (board, digits) => afterMoves(board, parseMoves(digits));
const ready = (board, colour) => readyThreats(board, colour).map(formatCell).join(' ');
const threats = (board, colour) => threatsOf(board, colour).map(({cell}) => formatCell(cell));
const endingOf = (board, digits) => winOf(after(board, digits)).kind;

/** Each column's result, as "WDL", with a dash for a full one. */
async function results({moves}) {
	const scores = await engine.scoreColumns(gameOf(moves));
	return scores.map(score => (score === null ? '-' : 'LDW'[Math.sign(score) + 1])).join('');
}

async function columnsFailing(board, kind) {
	let digits = '';
	for (const column of legalColumns(board)) {
		if ((await reviewMove(engine, board, column)).reason?.kind === kind) digits += column + 1;
	}

	return digits;
}

async function proofOf(board, digit) {
	const ply = await reviewMove(engine, board, digit - 1);
	return (await meritOf(engine, board, ply)).proof;
}

/** The cell of the last disc, by every way to solve an exercise. */
async function finishesOf(trial) {
	const cells = new Set();
	for (const column of legalColumns(trial.board)) {
		const next = await tryMove(engine, trial, column);
		if (next.status === 'solved') cells.add(formatCell(landingCell(trial.board, column)));
		if (next.status === 'asking') for (const cell of await finishesOf(next)) cells.add(cell);
	}

	return [...cells];
}

test('threats', () => {
	const pages = pagesOf('threats');
	expect(pages.map(board => ready(board, 'red'))).toEqual(['g1', 'e1', 'f4', 'c4']);
	expect(after(pages[3], '1').outcome).toBe('yellow');
	const [, , diagonal, both] = boardsOf('threats');
	expect(ready(diagonal, 'red')).toBe('b2');
	expect([ready(both, 'red'), ready(both, 'yellow')]).toEqual(['f2', 'c3']);
});

test('under a threat', async () => {
	const [inTheAir, , own] = pagesOf('under-threat');
	expect(ready(inTheAir, 'red')).toBe('');
	expect(await columnsFailing(own, 'spoilt-threat')).toBe('4');
	expect(ready(after(own, '14'), 'red')).toBe('d3');
	const boards = boardsOf('under-threat');
	const losing = await Promise.all(boards.map(board => columnsFailing(board, 'under-threat')));
	expect(losing).toEqual(['6', '26', '3', '267']);
	expect(await columnsFailing(boards[2], 'spoilt-threat')).toBe('7');
});

test('double threats', async () => {
	const [row, crossing, pair] = pagesOf('double-threat');
	expect(ready(after(row, '3'), 'red')).toBe('b1 f1');
	expect(ready(after(crossing, '4'), 'yellow')).toBe('d4 e2');
	expect(await columnsFailing(pair, 'allowed-sequence')).toBe('12457');
	const [low, high, apart, defence] = boardsOf('double-threat');
	expect(ready(after(low, '5'), 'red')).toBe('c1 g1');
	expect(ready(after(high, '2'), 'red')).toBe('a2 e2');
	expect(ready(after(apart, '4'), 'yellow')).toBe('c4 d4');
	expect(ready(after(defence, '14'), 'yellow')).toBe('b2 f2');
	expect(await columnsFailing(defence, 'allowed-sequence')).toBe('1357');
});

test('stacked threats', async () => {
	const {pages} = lessonsById['stacked-threats'];
	for (const {board, line = parseMoves('555')} of pages) {
		expect(winOf(afterMoves(board, line)).kind).toBe('stacked-threats');
	}

	for (const {board, answers} of exercisesOf('stacked-threats')) {
		const {line} = await proofOf(board, answers[0] + 1);
		expect([line.length, winOf(afterMoves(board, line)).kind]).toEqual([3, 'stacked-threats']);
	}

	const discsOf = (board, colour) =>
		[...board.cells.keys()].filter(cell => board.cells[cell] === colour).map(formatCell);
	const [, backwards, , inTheAir] = boardsOf('stacked-threats');
	const mirrored = expect.arrayContaining(['c3', 'd3', 'e3', 'd2', 'e1']);
	expect(discsOf(after(backwards, '3'), 'yellow')).toEqual(mirrored);
	expect(threats(inTheAir, 'yellow')).toEqual(['e3']);
	expect(threats(after(inTheAir, '2'), 'yellow')).toEqual(expect.arrayContaining(['e2', 'e3']));
});

test('sequences', async () => {
	const [first, order, step] = pagesOf('sequence');
	expect(ready(after(first, '6'), 'red')).toBe('g2');
	expect(endingOf(first, '67545')).toBe('double-threat');
	expect(ready(after(order, '5'), 'red')).toBe('e4');
	expect(await columnsFailing(order, 'missed-sequence')).toContain('5');
	expect(ready(after(step, '6'), 'red')).toBe('e1');
	expect(endingOf(step, '65655')).toBe('stacked-threats');
	const proofs = await Promise.all(
		exercisesOf('sequence').map(({board, answers}) => proofOf(board, answers[0] + 1)),
	);
	expect(proofs.map(({method, line}) => `${method} ${(line.length - 1) / 2}`)).toEqual(
		[2, 2, 2, 4].map(forcing => `sequence ${forcing}`),
	);
});

test('running out of safe moves', async () => {
	const [stuck, count, givingWay] = pagesOf('zugzwang');
	expect(legalColumns(stuck)).toEqual(parseMoves('37'));
	expect([endingOf(stuck, '33'), endingOf(stuck, '77')]).toEqual(['zugzwang', 'zugzwang']);
	expect(after(count, '111').cells).toEqual(stuck.cells);
	expect(await results(count)).toBe('W-L---L');
	expect(legalColumns(givingWay)).toEqual(parseMoves('25'));
	expect(after(givingWay, '55').outcome).toBe('yellow');
	expect(ready(after(givingWay, '2'), 'red')).toBe('b2');
	const finishes = await Promise.all(exercisesOf('zugzwang').map(startTrial).map(finishesOf));
	expect(finishes).toEqual([['g5'], ['a6'], ['e3']]);
});

test('odd and even rows', async () => {
	const [stripes, even, odd, wrongRow] = pagesOf('follow-up');
	for (const [cell, colour] of stripes.cells.entries()) {
		if (colour) expect(colour).toBe(rowOf(cell) % 2 === 0 ? 'red' : 'yellow');
	}

	const finishOf = (board, column) =>
		findProof(board, {methods: ['follow-up'], columns: [column - 1]}).finishes.map(formatCell);
	expect([finishOf(even, 3), finishOf(odd, 7)]).toEqual([['d2'], ['c3']]);
	expect([moverOf(wrongRow), (await results(wrongRow)).includes('W')]).toEqual(['yellow', true]);

	const [keepEven, keepOdd, makeOdd, makeEven] = exercisesOf('follow-up');
	expect(await finishesOf(startTrial(keepEven))).toEqual(['f2']);
	expect(await finishesOf(startTrial(keepOdd))).toEqual(['c5']);
	for (const [{board}, digit, cell] of [
		[makeOdd, '6', 'e3'],
		[makeEven, '5', 'c2'],
	]) {
		expect(threats(board, moverOf(board))).toEqual([]);
		expect(threats(after(board, digit), moverOf(board))).toEqual([cell]);
		expect(finishOf(board, digit)).toContain(cell);
	}
});

const marked = ({marks}, wanted) =>
	marks.flatMap(({kind, cell}) => (kind === wanted ? [formatCell(cell)] : [])).join(' ');

test('the last step', () => {
	const {pages} = lessonsById['full-column'];
	const plan = ruledPlan(gameFrom('4156545547'), 'win', {lead: [4], key: 5});
	const advice = readAdvice(planInWords(plan), 'red');
	expect(findFailure(new Grid(standardRules, plan.start.moves), advice)).toBeUndefined();
	expect(pictureOfPlan(plan).line.map(formatCell)).toContain('f3');
	const {board} = pages[0];
	expect(allowedBy(plan, board)).toEqual({step: 'elsewhere', columns: [4]});
	expect([2, 6, 3, 1, 7].map(column => describeBreach(plan, board, column - 1))).toEqual([
		expect.stringContaining("under Yellow's threat"),
		expect.stringContaining('key column'),
		expect.stringContaining('row 1, 3 or 5'),
		expect.stringContaining('nearer to the middle'),
		expect.stringContaining('higher'),
	]);
	for (const {board: from, guide} of exercisesOf('full-column')) {
		const {plan, text: prompt} = guide.opening.remark;
		expect(allowedBy(plan, from).step).toBe('elsewhere');
		expect(prompt).toContain(`filled column ${from.moves.at(-1) + 1}`);
	}
});

test('finding a plan', () => {
	const [, own, theirs, , lead] = lessonsById['finding-a-plan'].pages;
	expect([marked(own, 'line'), marked(theirs, 'line')]).toEqual(['c4 d3 e2 f1', 'a3 b3 c3 d3']);
	expect(picture(theirs.board).own).toEqual([]);
	expect(findProof(gameFrom('43636335'), {methods: ['plan']})).toMatchObject({lead: [4], key: 3});
	expect(findProof(lead.board, {methods: ['plan']}).lead).toEqual(parseMoves('72'));
});

test('pairs', () => {
	const pages = lessonsById.pairs.pages.slice(0, 4);
	expect(pages.map(page => marked(page, 'line'))).toEqual([
		'd1 e1 f1 g1',
		'a2 b2 c2 d2',
		'a5 b5 c5 d5',
		'c3 d3 e3 f3',
	]);
	expect(picture(pages[2].board).own).toEqual([]);
	for (const page of [pages[1], pages[3]]) {
		const start = rewind(page.board, page.board.moves.length - 1);
		const {pair} = findProof(start, {methods: ['plan'], columns: page.board.moves.slice(-1)});
		expect(pair.map(formatCell).join(' ')).toBe(marked(page, 'pair'));
		expect(picture(page.board, {pair}).theirs).toEqual([]);
	}
});

test('the opening', async () => {
	const lines = linesOf(standardRules);
	const using = column => lines.filter(line => line.map(columnOf).includes(column)).length;
	expect([lines.length, using(3), using(0)]).toEqual([69, 51, 15]);
	const [empty, climbing, aside, second, gap] = pagesOf('opening');
	expect(await results(empty)).toBe('LLDWDLL');
	expect(await results(climbing)).toBe('LLLWLLL');
	expect(await engine.scoreColumns(second)).toEqual([-4, -2, -2, -1, -2, -2, -4]);
	expect(await results(after(second, '4'))).toBe('LLLWLLL');
	expect(ready(after(gap, '15'), 'red')).toBe('c1 g1');
	const [, right, pair, edge] = boardsOf('opening');
	expect(await columnsFailing(pair, 'allowed-sequence')).toBe('13467');
	expect([await results(aside), await results(right)]).toEqual(['LLDDLWW', 'WWLDDLL']);
	expect(await results(edge)).toBe('LWWWLWL');
});

test.each([1, 2, 3, 4, 5, 6, 7])(
	"the opening lesson's rule keeps the win after 4 and %i",
	async reply => {
		const [empty, middle, elsewhere] = lessonsById.opening.pages;
		expect(middle.text).toContain('answers in the middle, play the middle again');
		expect(elsewhere.text).toContain(
			'left of the middle, as here, play column 6. If Yellow answers to the right of the middle, play column 2',
		);
		const ruled = reply === 4 ? 4 : reply > 4 ? 2 : 6;
		expect((await results(after(empty.board, `4${reply}`)))[ruled - 1]).toBe('W');
	},
);
