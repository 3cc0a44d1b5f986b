import {expect, test} from 'vitest';
import {afterMoves} from '../../source/coach/best-line.js';
import {explainByPicture} from '../../source/coach/failed-picture.js';
import {allowedBy, planMove} from '../../source/coach/plan.js';
import {courseFor} from '../../source/course/course.js';
import {createRandom} from '../../source/engine/levels/random.js';
import {formatCell, parseMoves} from '../../source/notation/moves.js';
import {cellAt} from '../../source/rules/board.js';
import {gameOf, legalColumns} from '../../source/rules/game.js';
import {findFinish, finishByPlan, planOfCourse} from '../../source/study/endings/finish.js';
import {guideFinish} from '../../source/study/endings/finish-guide.js';
import {askAgain, showAnswer, startTrial, tryMove} from '../../source/study/trial.js';
import {gameFrom} from '../support/games.js';
import {engine} from './training/pupil.js';

const planned = (digits, lead, key) =>
	finishByPlan(gameFrom(digits), 'win', {lead: parseMoves(lead), key: key && key - 1});

function start(finish, terms) {
	const guide = guideFinish(engine, finish, {random: createRandom(1), ...terms});
	return startTrial({board: guide.opening.board, guide});
}

async function playOut(trial, {plan}) {
	let next = askAgain(trial);
	while (next.status === 'asking') next = await tryMove(engine, next, planMove(plan, next.board));
	return next;
}

const lineOf = ({marks}, colour) =>
	marks.flatMap(mark =>
		mark.kind === 'line' && mark.colour === colour ? formatCell(mark.cell) : [],
	);

test('a wrong first move is answered with the four that they would get', async () => {
	const {status, remark} = await tryMove(engine, start(planned('43636335', '5', 4), {}), 3);
	expect([status, lineOf(remark, 'yellow')]).toEqual(['wrong', ['a3', 'b3', 'c3', 'd3']]);
	expect(remark.text).toContain('playing on top gives Yellow four along row 3');
	expect(remark.marks.filter(({kind}) => kind === 'gets')).toHaveLength(42 - 9);
});

test('or with the one that you would not', async () => {
	const finish = planned('4366753357', '3', 4);
	const texts = [];
	for (const column of legalColumns(finish.start))
		texts.push((await tryMove(engine, start(finish, {}), column)).remark.text);
	expect(texts).toContainEqual(
		expect.stringMatching(/gives you no four\. You want the one .* Yellow would get column/),
	);
});

test('every move that the rule allows is accepted, and the question names none', async () => {
	const finish = planned('41535547', '4', 1);
	for (const digits of ['415355474443355776633775', '4153554744477663311666677337']) {
		const board = gameFrom(digits);
		const {columns} = allowedBy(finish.plan, board);
		for (const column of legalColumns(board)) {
			const asked = start(finish, {from: board, playsOut: true});
			expect(asked.remark.text).toBe('The key column is 1. Answer by the rule.');
			const {status, remark} = await tryMove(engine, asked, column);
			expect(status, remark.text).toBe(columns.includes(column) ? 'asking' : 'wrong');
		}
	}
});

test('praise is only for what happened', async () => {
	const finish = planned('444444533353765577', '7', 6);
	const ends = [];
	const terms = {isTold: true, playsOut: true, onEnd: isClean => ends.push(isClean)};
	expect((await playOut(start(finish, terms), finish)).remark.text).toBe(
		'You won by the rule, and made no slip.',
	);

	let trial = start(finish, terms);
	for (const column of [5, 5]) trial = await tryMove(engine, askAgain(trial), column);
	trial = await showAnswer(engine, askAgain(trial));
	expect((await playOut(trial, finish)).remark.text).toBe(
		'You won in the end. 2 moves had to be taken back. You were shown 1 answer.',
	);
	expect(ends).toEqual([true, false]);
});

test('a chain is found one threat at a time, by any way that works', async () => {
	const board = gameFrom('4455');
	const finish = await findFinish(engine, board, {methods: ['sequence']}, {});
	const statuses = [];
	for (const column of [2, 5, 3])
		statuses.push((await tryMove(engine, start(finish, {}), column)).status);
	expect(statuses).toEqual(['solved', 'solved', 'wrong']);
});

test('the pair is still named when the reply has just taken one hole of it', () => {
	const plan = {lead: [3], pair: [cellAt(2, 4), cellAt(3, 4)]};
	const finish = finishByPlan(gameFrom('3433443'), 'win', plan);
	const textAfter = digits => start(finish, {from: gameFrom(digits)}).remark.text;
	expect(textAfter('343344343')).toContain('The pair is column 3, row 5 and column 4, row 5.');
	expect(textAfter('34334434341')).not.toContain('pair');
});

test('a good picture that fails is answered with a game in which the rule does not win', () => {
	const escapes = courseFor('red')
		.rows()
		.filter(({plan}) => plan?.lead.length === 1)
		.slice(0, 25)
		.flatMap(row => {
			const {plan} = planOfCourse(gameOf(row.moves), row);
			const others = legalColumns(plan.start).filter(column => column !== row.column);
			return others.map(column => explainByPicture(plan, column, false));
		})
		.filter(({line}) => line);
	expect(escapes.length).toBeGreaterThan(5);
	for (const {board, line, text} of escapes)
		expect(afterMoves(board, line).outcome).toBe(text.endsWith('a draw.') ? 'draw' : 'yellow');
});
