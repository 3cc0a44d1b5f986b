import {expect, test, vi} from 'vitest';
import {describeHint, findHints, hintsFrom} from '../../source/play/hints.js';
import {createLateEngine} from '../support/fake-engine.js';
import {gameFrom, play, tableAfter} from '../support/games.js';

const opening = [-2, -1, 0, 1, 0, -1, -2];

async function asking(table, signal?) {
	const engine = createLateEngine();
	const onHints = vi.fn();
	const hints = findHints(table, {engine, seed: 1}, {onHints, signal});
	return {hints, onHints, question: await engine.nextQuestion()};
}

test('scores become words', () => {
	const hints = hintsFrom(gameFrom(''), opening);
	expect(hints.slice(0, 4).map((hint, column) => describeHint(column + 1, hint))).toEqual([
		'Column 1 loses in 20 turns',
		'Column 2 loses in 21 turns',
		'Column 3 draws',
		'Column 4 wins in 21 turns',
	]);
	expect(describeHint(7, hintsFrom(gameFrom('445566'), Object.assign([], {6: 18}))[6])).toBe(
		'Column 7 wins in 1 turn',
	);
});

test('a full column has no hint, and equal columns are all best', () => {
	const hints = hintsFrom(gameFrom('111111'), [null, 2, 2, 0, 1, -1, -3]);
	expect(hints.map(hint => hint?.isBest)).toEqual([
		undefined,
		true,
		true,
		false,
		false,
		false,
		false,
	]);
	expect(hints[0]).toBeNull();
});

test('hints fill in, none is best until all are known, and the game is marked as aided', async () => {
	const table = tableAfter();
	const {hints, onHints, question} = await asking(table);
	expect(table.getState().aids).toEqual([]);
	question.request.onAssessment(3, 1);
	const [known] = onHints.mock.lastCall;
	expect(known.filter(Boolean)).toEqual([{verdict: 'win', moves: 21, isBest: false}]);
	expect(table.getState().aids).toEqual(['hints']);
	question.answer(opening);
	expect((await hints).findIndex(hint => hint.isBest)).toBe(3);
});

test.each([
	['a move', table => play(table, '4')],
	['turning them off', (_, off) => off.abort()],
])('hints that come after %s are neither shown nor counted', async (_, interrupt) => {
	const table = tableAfter();
	const off = new AbortController();
	const {hints, onHints, question} = await asking(table, off.signal);
	interrupt(table, off);
	question.request.onAssessment(3, 1);
	question.answer(opening);
	expect(await hints).toEqual([]);
	expect(onHints).not.toHaveBeenCalled();
	expect(table.getState().aids).toEqual([]);
});
