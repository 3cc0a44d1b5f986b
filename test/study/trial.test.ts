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
				const proof = board.outcome === 'open' && findProof(start, {methods: ['sequence']});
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
		const [column] = findProof(trial.board.moves, {methods: ['sequence']}).line;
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
