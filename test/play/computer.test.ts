import {expect, test} from 'vitest';
import {freshSnapshot} from '../../source/match/match.js';
import {takeComputerTurn} from '../../source/play/computer.js';
import {createFakeEngine, createLateEngine} from '../support/fake-engine.js';
import {gameFrom, movesOn, play, redWins, tableAfter} from '../support/games.js';

const seats = {red: 'human', yellow: 'club'};

async function thinking(table, options?) {
	const engine = createLateEngine();
	const turn = takeComputerTurn(table, {engine, seed: 9}, options);
	return {turn, question: await engine.nextQuestion()};
}

test('the computer plays what its level answers', async () => {
	const table = tableAfter('4', seats);
	const {turn, question} = await thinking(table);
	expect(question).toMatchObject({moves: [3], request: {level: 'club', seed: 9}});
	question.answer(2);
	await turn;
	expect(movesOn(table)).toBe('43');
});

test.each(['', redWins])('it is not asked after "%s"', async moves => {
	const engine = createLateEngine();
	await takeComputerTurn(tableAfter(moves, seats), {engine, seed: 1});
	expect(engine.questions).toEqual([]);
});

test.each([
	['an undo', [{type: 'undo'}], ''],
	['an undo and a redo', [{type: 'undo'}, {type: 'redo'}], '4'],
	['an undo and another move', [{type: 'undo'}, {type: 'drop', by: ['red'], column: 0}], '1'],
	['a rematch', [{type: 'forfeit', loser: 'red', reason: 'resigned'}, {type: 'rematch'}], ''],
	['a new match', [{type: 'open', snapshot: freshSnapshot(seats, gameFrom('4'))}], '4'],
])('a late reply never lands after %s', async (_, actions, moves) => {
	const table = tableAfter('4', seats);
	const {turn, question} = await thinking(table);
	for (const action of actions) expect(table.dispatch(action).ok).toBe(true);
	question.answer(2);
	await turn;
	expect(movesOn(table)).toBe(moves);
});

test.each([0, 3_600_000])('nor after a quit, with a pause of %d ms', async pause => {
	const table = tableAfter('4', seats);
	const quit = new AbortController();
	const {turn, question} = await thinking(table, {signal: quit.signal, pause});
	quit.abort();
	question.answer(2);
	await expect(turn).rejects.toMatchObject({name: 'AbortError'});
	expect([movesOn(table), question.request.signal.aborted]).toEqual(['4', true]);
});

test('an engine that fails, or names a full column, leaves the game as it was', async () => {
	const table = tableAfter('1111112', seats);
	const {turn, question} = await thinking(table);
	question.fail(new Error('out of memory'));
	await expect(turn).rejects.toThrow('out of memory');
	const engine = createFakeEngine({move: () => 0});
	await expect(takeComputerTurn(table, {engine, seed: 1})).rejects.toThrow('column 1');
	expect(movesOn(table)).toBe('1111112');
});

test('each game of a match has a seed of its own', async () => {
	const table = tableAfter('4', seats);
	const first = await thinking(table);
	play(table, '455667').dispatch({type: 'rematch'});
	const second = await thinking(table);
	expect(second.question.request.seed).not.toBe(first.question.request.seed);
});
