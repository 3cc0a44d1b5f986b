import {afterAll, expect, test} from 'vitest';
import {describeAccuracy} from '../../source/coach/accuracy.js';
import {bestLine, describeLine, formatLine, keepersOf} from '../../source/coach/best-line.js';
import {describePly} from '../../source/coach/commentary.js';
import {judgeMove, leaderAfter} from '../../source/coach/judge.js';
import {reviewGame} from '../../source/coach/review.js';
import {decisiveIndex} from '../../source/coach/story.js';
import {bestColumns} from '../../source/engine/assessments.js';
import {createWorkerEngine} from '../../source/engine/worker/worker-engine.js';
import {directory} from '../engine/built.js';
import {createLateEngine} from '../support/fake-engine.js';
import {drawn, gameFrom, redWins} from '../support/games.js';

const engine = createWorkerEngine({directory});
afterAll(engine.close);

const pliesWithMistakes = (game, indices) =>
	game.moves.map((_, index) => judgeMove(game, index, 0, [indices.includes(index) ? -1 : 0, 0]));

test.each([
	[[5, 9], false, ', and can force a win', 'red'],
	[[0, 9], true, ', and threw away a sure win', 'draw'],
	[[-1, 9], true, ', and threw away a sure win', 'yellow'],
	[[0, -3], false, ', and can force a draw', 'draw'],
	[[-1, 0], true, ', and threw away a sure draw', 'yellow'],
	[[-9, -1], false, '. Yellow could already force a win', 'yellow'],
])('playing the first of %j', (scores, mistake, effect, leader) => {
	const ply = judgeMove(gameFrom(''), 0, 0, [...scores, null]);
	expect([ply.mistake, leaderAfter(ply)]).toEqual([mistake, leader]);
	expect(describePly(0, ply)).toBe(`Move 1: Red played column 1${effect}.`);
});

test('any column that keeps the result is offered, however slowly it wins', () => {
	expect(keepersOf([0, 1, null, 9, -2, 3, 0])).toEqual([3, 5, 1]);
	expect(bestColumns([1, 0, 1, null, 0, 1, 0])).toEqual([2, 5, 0]);
});

test.each([
	['the loser’s last mistake', redWins, [1, 3, 4], 3],
	['none, if only the winner erred', redWins, [2], null],
	['the last mistake of a draw', drawn, [1, 4], 4],
	['the last mistake of an unfinished game', '4455', [1, 2], 2],
	['none, with no mistake', '4455', [], null],
	['even the first move', '44', [0], 0],
])('the decisive move is %s', (_, moves, mistakes, index) => {
	const game = gameFrom(moves);
	expect(decisiveIndex({game}, pliesWithMistakes(game, mistakes))).toBe(index);
});

test('it is known as soon as every later move is judged', () => {
	const game = gameFrom(redWins);
	const plies = pliesWithMistakes(game, [1, 3]);
	expect(decisiveIndex({game}, plies.fill(undefined, 0, 3))).toBe(3);
	expect(decisiveIndex({game}, plies.fill(undefined, 0, 4))).toBeUndefined();
});

test('a game is judged from its last move back, and cancelling stops it', async () => {
	const late = createLateEngine();
	const leaving = new AbortController();
	const judged = [];
	const onReview = review => judged.push(review.findIndex(Boolean));
	const plies = reviewGame(late, {game: gameFrom('445')}, {signal: leaving.signal, onReview});
	(await late.nextQuestion()).answer(Array(7).fill(0));
	const second = await late.nextQuestion();
	expect(second.moves).toEqual([3]);
	leaving.abort();
	second.answer(Array(7).fill(0));
	await expect(plies).rejects.toMatchObject({name: 'AbortError'});
	expect([judged, late.questions]).toEqual([[2], []]);
});

test('with the solver, each move starts from the result that the one before left', async () => {
	const plies = await reviewGame(engine, {game: gameFrom(redWins)});
	const opposite = {win: 'loss', draw: 'draw', loss: 'win'};
	expect(plies[0].scores).toEqual([-2, -1, 0, 1, 0, -1, -2]);
	expect(plies.slice(1).map(ply => ply.before)).toEqual(
		plies.slice(0, -1).map(ply => opposite[ply.after]),
	);
	expect(describePly(3, plies[decisiveIndex({game: gameFrom(redWins)}, plies)])).toMatch(
		/^Move 4: Yellow played column 5, and threw away/,
	);
	expect(describeAccuracy(plies, 'yellow')).toBe('Yellow made 1 mistake.');
	expect(describeAccuracy(plies.slice(0, 2), 'yellow', {you: 'yellow'})).toBe(
		'You never got a chance to win.',
	);
});

test('the best line runs to its four', async () => {
	const games = [];
	for await (const game of bestLine(engine, gameFrom('4455', 'yellow'))) games.push(game);
	expect(games.map(game => game.outcome)).toEqual(['open', 'open', 'yellow']);
});

test('the best line blocks three in a row, even when that cannot help', async () => {
	const {value} = await bestLine(engine, gameFrom('444343343322222461')).next();
	expect(value.moves.at(-1)).toBe(0);
});

test('a line does not read as a number', () => {
	expect(formatLine([2, 0])).toBe('3, 1');
	expect(describeLine(gameFrom('4'), [2, 0], {you: 'red', zeroBased: true})).toBe(
		'Yellow 2, you 0',
	);
});
