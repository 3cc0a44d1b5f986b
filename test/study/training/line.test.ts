import {describe, expect, test} from 'vitest';
import {nextTask} from '../../../scripts/learner/learner.js';
import {courseMoveAt, rowsToRemember} from '../../../source/course/course.js';
import {formatMoves} from '../../../source/notation/moves.js';
import {gameOf, moverOf} from '../../../source/rules/game.js';
import {landingCell} from '../../../source/rules/threats.js';
import {dayAfter} from '../../../source/study/progress/days.js';
import {cueFor} from '../../../source/study/training/cue.js';
import {startTrial} from '../../../source/study/trial.js';
import {
	cardFor,
	cardOf,
	firstDay,
	idAt,
	move,
	nextExercise,
	owing,
	pupil,
	solveAll,
	train,
} from './pupil.js';

const tomorrow = dayAfter(firstDay);

/** After 42 the move is column 6. Column 2 wins too, and column 4 does not. */
async function asked(progress = owing('42')) {
	const student = pupil(progress);
	const training = train(student);
	const task = await nextExercise(training);
	let trial = startTrial(task.exercise);
	const isMirrored = trial.board.moves[1] !== 1;
	async function play(action) {
		trial = await move(
			task,
			trial,
			typeof action !== 'number' ? action : isMirrored ? 7 - action : action - 1,
		);
		return trial;
	}

	return {training, task, play, card: () => cardOf(student, idAt('42'))};
}

describe('a review', () => {
	test('starts at the position that is due, on either side of the board', async () => {
		const seen = new Set();
		for (let seed = 0; seed < 8; seed++) {
			const {exercise} = await nextExercise(train(pupil(owing('41'), {seed})));
			seen.add(`${formatMoves(exercise.board.moves)} ${exercise.isReplayed}`);
		}

		expect([...seen].sort()).toEqual(['41 true', '47 true']);
	});

	test('asks positions that follow one another as one line, and gives none of them away', async () => {
		const {moves} = rowsToRemember('red').find(row => row.moves.length === 6);
		const all = await solveAll(
			train(pupil(owing(...[0, 4, 6].map(discs => formatMoves(moves.slice(0, discs)))))),
		);
		const lengths = all.map(({trials}) => trials.slice(0, -1).map(({board}) => board.moves.length));
		expect(lengths).toEqual([[0], [4, 6]]);
	});
});

describe('an answer', () => {
	test('that is right lengthens the wait', async () => {
		const {play, card} = await asked();
		expect(await play(6)).toMatchObject({status: 'solved', isQuiet: true});
		expect(card().due > '2030-01-15').toBe(true);
	});

	test.each([
		['another win', [2], /wins too\. But it is not the move that you learnt/],
		['another win, twice', [2, 2], /wins too\. But the move to learn is column \d/],
		['a mistake', [4], /throws away/],
		['a mistake after a clue', ['clue', 4], /throws away/],
		['giving up', ['answer'], /^Play column/],
	])('that is %s counts as forgotten, and is asked again', async (_, actions, words) => {
		const {play, card, training} = await asked();
		for (const action of actions.slice(0, -1)) await play(action);
		expect((await play(actions.at(-1))).remark.text).toMatch(words);
		await play(6);
		expect(card()).toMatchObject({due: tomorrow, lapses: 1});
		expect((await nextExercise(training)).note).toBe('Once more');
	});

	test.each([2, 4])('in column %i can be taken back as a slip, once', async column => {
		const {play, card, task} = await asked();
		await play(column);
		task.findSlip()();
		expect(card()).toEqual(cardFor(idAt('42')));
		await play(column);
		expect([task.findSlip(), card().due]).toEqual([undefined, tomorrow]);
	});

	test('after a slip counts as if there had been none, but not once the answer is shown', async () => {
		const [clean, slipped, shown] = [await asked(), await asked(), await asked()];
		await slipped.play(4);
		slipped.task.findSlip()();
		for (const {play} of [clean, slipped]) await play(6);
		expect(slipped.card()).toEqual(clean.card());
		for (const action of ['answer', 4]) await shown.play(action);
		expect(shown.task.findSlip()).toBeUndefined();
	});

	test('that is wrong on a second day is shown beside the position whose move it was', async () => {
		const {cards, effort} = owing('42');
		const {play, training} = await asked({
			effort,
			cards: cards.map(card => ({...card, lapses: 1})),
		});
		const {board} = await play(4);
		await play(6);
		const {pages} = await nextTask(training);
		expect(pages[0].board).toBe(board);
		expect(pages[1].text).toBe(
			'Here Yellow has column 4, row 2. Play column 4. You tried that on the other board.',
		);
		expect(courseMoveAt(pages[1].board.moves).column).toBe(3);
	});
});

test('nine moves in ten have a cue, and what it says is on the board', () => {
	const rows = rowsToRemember('red').filter((_, index) => index % 3 === 0);
	const cues = rows.flatMap(row => {
		const board = gameOf(row.moves);
		const cue = cueFor({board, move: row, isKnown: () => false});
		return cue ? {...cue, board, after: gameOf([...row.moves, row.column]), row} : [];
	});
	expect(cues.length).toBeGreaterThan(0.9 * rows.length);
	for (const {kind, marks, board, after, row} of cues) {
		const discs = marks.flatMap(({cell}) => after.cells[cell] ?? []).sort();
		const expected = {
			'builds-three': ['red', 'red', 'red'],
			'builds-two': ['red', 'red'],
			spoils: ['red', 'yellow', 'yellow'],
			'readies-plan': discs.map(() => moverOf(board)),
		};
		expect([marks.length, discs]).toEqual([4, expected[kind]]);
		if (kind !== 'readies-plan')
			expect(marks.map(({cell}) => cell)).toContain(landingCell(board, row.column));
	}
});
