import {afterAll, expect, test} from 'vitest';
import {findProof} from '../../source/engine/proofs/prove.js';
import {createWorkerEngine} from '../../source/engine/worker/worker-engine.js';
import {gameOf} from '../../source/rules/game.js';
import {showAnswer, startTrial, tryMove} from '../../source/study/trial.js';
import {gameFrom} from '../support/games.js';

const engine = createWorkerEngine({directory: new URL('../../dist/', import.meta.url)});
afterAll(() => engine.close());

/** The first board of a game on which the mover has a sequence of several moves. */
function longSequence() {
	for (const digits of [
		'44434334332222246161',
		'4444443333332222221',
		'4453623225',
		'43443554236',
	]) {
		const {moves} = gameFrom(digits);
		for (const discs of moves.keys()) {
			for (const column of [0, 1, 2, 3, 4, 5, 6]) {
				const start = [...moves.slice(0, discs), column];
				if (start.filter(each => each === column).length > 6) continue;
				const board = gameOf(start);
				const proof = board.outcome === 'open' && findProof(gameOf(start), {methods: ['sequence']});
				if (proof?.line?.length >= 5) return {board, line: proof.line};
			}
		}
	}
}

test('a trial answers each right move, until the point is made', async () => {
	const {board, line} = longSequence();
	let trial = startTrial({board});
	const statuses = [];
	while (trial.status === 'asking') {
		const [column] = findProof(trial.board, {methods: ['sequence']}).line;
		trial = await tryMove(engine, trial, column);
		statuses.push(trial.status);
	}

	expect(statuses).toEqual([...Array((line.length - 3) / 2).fill('asking'), 'solved']);
});

test('a wrong move leaves the board, and says why without giving the answer', async () => {
	const board = gameFrom('445');
	const trial = await tryMove(engine, startTrial({board}), 0);
	expect(trial).toMatchObject({status: 'wrong', board, remark: {line: {length: 3}}});
	expect(trial.remark.marks.map(({kind}) => kind)).not.toContain('better');
});

test('an exercise may name its answers and its line', async () => {
	const board = gameFrom('4455');
	const exercise = {board, answers: [5], line: [5, 6, 2]};
	expect((await tryMove(engine, startTrial(exercise), 2)).status).toBe('wrong');
	const second = await tryMove(engine, startTrial(exercise), 5);
	expect(second).toMatchObject({status: 'asking', board: {moves: [3, 3, 4, 4, 5, 6]}});
	expect((await showAnswer(engine, second)).remark.text).toBe('Column 3 makes four.');
	expect((await tryMove(engine, second, 2)).status).toBe('solved');
});

test.each([
	['4455', 0, 'It makes no threat, so Yellow can play anywhere.'],
	['7451563344', 4, 'Yellow blocks in column 5, and the chain of threats is over.'],
	['45445225442', 0, 'After column 1, playing on top gives'],
])('a try that lets a win go is told what it lacks: %s', async (digits, column, lack) => {
	const {remark} = await tryMove(engine, startTrial({board: gameFrom(digits)}), column);
	expect(remark.text).toContain(lack);
});

test('a slower win that is not the answer is not called a loss', async () => {
	const trial = await tryMove(engine, startTrial({board: gameFrom('4455'), answers: [2, 5]}), 3);
	expect(trial.status).toBe('wrong');
	expect(trial.remark.text).toBe(
		'After column 4 you can still force a win, but there is a better move.',
	);
});

test('an exercise may play out to the four, and have the last word', async () => {
	const exercise = {board: gameFrom('4455'), playsOut: true, point: 'Well done.'};
	const second = await tryMove(engine, startTrial(exercise), 2);
	expect(second).toMatchObject({status: 'asking', board: {moves: [3, 3, 4, 4, 2, 1]}});
	expect((await tryMove(engine, second, 0)).status).toBe('wrong');
	expect(await tryMove(engine, second, 5)).toMatchObject({
		status: 'solved',
		remark: {text: 'Well done.', board: {outcome: 'red'}},
	});
});

test('giving up on an exercise with a point names the move', async () => {
	const exercise = {board: gameFrom('445'), answers: [2, 5], point: 'It stops the three.'};
	const {remark} = await showAnswer(engine, startTrial(exercise));
	expect(remark.text).toBe('Play column 3. It stops the three.');
});
