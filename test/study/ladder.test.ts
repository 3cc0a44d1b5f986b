import {expect, test} from 'vitest';
import {afterMoves, keepersOf} from '../../source/coach/best-line.js';
import {courseMoveAt} from '../../source/course/course.js';
import {createRandom} from '../../source/engine/levels/random.js';
import {parseMoves} from '../../source/notation/moves.js';
import {gameOf, legalColumns, newGame} from '../../source/rules/game.js';
import {createExaminer} from '../../source/study/ladder/examiner.js';
import {giveRung, positionsOf} from '../../source/study/ladder/ladder.js';
import {winsInARow, wonRungs} from '../../source/study/ladder/rungs.js';
import {showAnswer, startTrial} from '../../source/study/trial.js';
import {engine, knowing, move, nextExercise, pupil, solve, solveAll} from './training/pupil.js';

test.each(wonRungs)('rung %i has won positions for both colours', async rung => {
	for (const colour of ['red', 'yellow']) {
		const positions = positionsOf(rung, colour);
		expect(new Set(positions).size).toBe(20);
		for (const digits of positions.slice(0, rung > 26 ? 1 : 20)) {
			expect(await engine.score(gameOf(parseMoves(digits)))).toBeGreaterThan(0);
		}
	}
});

test('a rung is climbed by winning to four with each colour', async () => {
	const student = pupil();
	const games = await solveAll(giveRung(student, {rung: 14}));
	expect(games.map(({trials}) => trials.at(-1).board.outcome)).toEqual(['red', 'yellow']);
	expect(student.progress.getState().climbed).toEqual(['14-red', '14-yellow']);
});

test('any move that keeps the win is right, and any other is taken back and does not count', async () => {
	const student = pupil();
	const task = await nextExercise(giveRung(student, {rung: 18}));
	const start = startTrial(task.exercise);
	const keepers = keepersOf(await engine.scoreColumns(start.board));
	for (const column of legalColumns(start.board)) {
		const {status, board} = await move(task, start, column);
		const added = board.moves.length - start.board.moves.length;
		expect([status, added]).toEqual(keepers.includes(column) ? ['asking', 2] : ['wrong', 0]);
	}

	expect((await solve(task)).at(-1).status).toBe('solved');
	expect(student.progress.getState().climbed).toEqual([]);
});

test('the examiner goes to every part of the course', async () => {
	const met = new Set();
	for (let seed = 0; seed < 150; seed++) {
		const defend = createExaminer(engine, createRandom(seed));
		let game = newGame();
		for (
			let next = courseMoveAt([]);
			next.kind === 'remember';
			next = courseMoveAt(game.moves) ?? {}
		) {
			met.add(next.id);
			game = await defend(afterMoves(game, [next.column]), {});
		}
	}

	expect(met.size).toBeGreaterThan(180);
});

test('help in the exam ends the run at once, and sends the move back to training', async () => {
	const student = pupil({exams: [true, true, true, true], cards: knowing(1)});
	const task = await nextExercise(giveRung(student, {rung: 'exam'}));
	await showAnswer(engine, startTrial(task.exercise));
	expect(winsInARow(student.progress.getState())).toBe(0);
	expect(student.progress.getState().wanted).toEqual(['move-0']);
});

test('leaving an exam game ends the run', async () => {
	const student = pupil({exams: [true, true]});
	const task = await nextExercise(giveRung(student, {rung: 'exam'}));
	await move(task, await move(task, startTrial(task.exercise), 3), 3);
	expect(student.progress.getState().exams).toEqual([true, true, false]);
});

test('the fifth win in a row passes the exam', async () => {
	const student = pupil({exams: [false, true, true, true, true]});
	expect(await solveAll(giveRung(student, {rung: 'exam'}))).toHaveLength(1);
	expect(student.progress.getState().climbed).toEqual(['exam']);
});
