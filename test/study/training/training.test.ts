import {describe, expect, test} from 'vitest';
import {courseMoveAt, positionId, rowsToRemember} from '../../../source/course/course.js';
import {formatMoves, parseMoves} from '../../../source/notation/moves.js';
import {dayAfter} from '../../../source/study/progress/streak.js';
import {allPuzzles} from '../../../source/study/puzzles/puzzle-set.js';
import {agendaFor} from '../../../source/study/training/agenda.js';
import {cardIds} from '../../../source/study/training/card-ids.js';
import {planLessons} from '../../../source/study/training/endings.js';
import {afterRecall, isDue} from '../../../source/study/training/schedule.js';
import {giveTraining} from '../../../source/study/training/training.js';
import {startTrial} from '../../../source/study/trial.js';
import {played, unblocked} from '../practice/student.js';
import {cardFor, firstDay, knowing, move, nextExercise, pupil, solve, solveAll} from './pupil.js';

const idAt = digits => cardIds.move(courseMoveAt(parseMoves(digits)));
const cardOf = (student, id) => student.progress.getState().cards.find(card => card.id === id);
const startTraining = (student, isExtra) => giveTraining(student, {isExtra});
/** Undefined if there is nothing left to do today. */
const introductionFor = student =>
	[startTraining(student).next().value].find(({title}) => title === 'Training');
const later = '2030-06-01';

/** A pupil who has had today's new moves, and for whom only these cards are due. */
function owing(...ids) {
	const cards = knowing(Infinity, later).map(card =>
		ids.includes(card.id) ? cardFor(card.id) : card,
	);
	const fresh = cards.slice(-8).map(card => ({...card, first: firstDay}));
	return {cards: [...cards.slice(0, -8), ...fresh]};
}

describe('a first day', () => {
	test('shows the commonest moves once each, asks for each again, and then is over', async () => {
		const student = pupil();
		const training = startTraining(student);
		const reports = [];
		const steps = (await solveAll(training, reports)).flatMap(({trials}) => trials);
		const idsOf = trials => trials.map(({board}) => positionId(board.moves)).sort();
		const commonest = rowsToRemember('red')
			.slice(0, 8)
			.map(({id}) => id)
			.sort();
		expect(idsOf(steps.filter(({title}) => title === 'A new move'))).toEqual(commonest);
		const asked = steps.filter(({remark}) => remark.text.includes('that you learnt'));
		expect([...new Set(idsOf(asked))]).toEqual(commonest);
		expect(reports.at(-1).paragraphs).toEqual([
			'You learnt 8 new moves today.',
			expect.stringMatching(/learnt 8 of Red's \d+ moves.* to win \d+% of games/),
			'Come back tomorrow.',
		]);
		expect(introductionFor(student)).toBeUndefined();
		expect(await nextExercise(startTraining(student, true))).toBeDefined();
	});
});

describe('a line', () => {
	test('steers to what is due, on either side of the board', async () => {
		const seen = new Set();
		for (let seed = 0; seed < 8; seed++) {
			const task = await nextExercise(startTraining(pupil(owing(idAt('41')), {seed})));
			seen.add(formatMoves((await move(task, startTrial(task.exercise), 3)).board.moves));
		}

		expect([...seen].sort()).toEqual(['41', '47']);
	});

	test.each([
		['the course’s move', 5, 'asking', due => due > '2030-01-15'],
		['another win', 1, 'asking', due => due > '2030-01-05'],
		['a mistake', 3, 'wrong', due => due === '2030-01-02'],
	])('schedules %s', async (_, column, status, isRight) => {
		const student = pupil(owing(idAt('42')));
		const task = await nextExercise(startTraining(student));
		const asked = await move(task, startTrial(task.exercise), 3);
		const answered = await move(task, asked, asked.board.moves[1] === 1 ? column : 6 - column);
		expect(answered.status).toBe(status);
		expect(cardOf(student, idAt('42')).due).toSatisfy(isRight);
		if (column === 1)
			expect(answered.remark.text).toMatch(/wins too\. But the move to learn is column \d/);
	});

	test('counts a wrong move after a nudge as forgotten', async () => {
		const student = pupil(owing(idAt('')));
		const task = await nextExercise(startTraining(student));
		task.onClue();
		await move(task, startTrial(task.exercise), 0);
		expect(cardOf(student, idAt('')).due).toBe(dayAfter(firstDay));
	});

	test('has a new kind of plan told, and then played out to four', async () => {
		const student = pupil(owing(idAt('41')));
		const trials = await solve(await nextExercise(startTraining(student)));
		expect(trials.map(({title}) => title)).toEqual(
			expect.arrayContaining([
				expect.stringMatching(/^A (plan|chain|trap)$/),
				'Play on until you win',
			]),
		);
		expect(trials.at(-1).board.outcome).toBe('red');
		expect(student.progress.getState().cards.at(-1).id).toMatch(/^ending-/);
	});

	test('ends with the plan in words, once that kind is known', async () => {
		const kinds = ['sequence', 'follow-up', 'trap', 'forced-follow-up', 'paired-follow-up'];
		const cards = [
			...owing(idAt('41')).cards,
			...kinds.map(kind => cardFor(`ending-${kind}`, later)),
		];
		const {board, remark} = (await solve(await nextExercise(startTraining(pupil({cards}))))).at(-1);
		expect([board.outcome, remark.text]).toEqual([
			'open',
			expect.stringMatching(/^Column \d (starts|makes|threatens|leaves)/),
		]);
	});
});

describe('the queue', () => {
	test('after a month away has the commonest thirty, and nothing new', () => {
		const progress = pupil({cards: knowing(250).toReversed()}).progress.getState();
		const {toAsk, toShow} = agendaFor(progress, dayAfter(firstDay, 30));
		const commonest = rowsToRemember('red')
			.sort((a, b) => b.frequency - a.frequency)
			.slice(0, 30);
		expect([toAsk, toShow]).toEqual([commonest.map(cardIds.move), []]);
	});

	test('stops when ten minutes are spent, even across a quit', async () => {
		const student = pupil({cards: knowing(60), effort: [{day: firstDay, seconds: 595}]});
		expect(await solveAll(startTraining(student))).toHaveLength(1);
		expect(introductionFor(student)).toBeUndefined();
	});

	test('promises no new move that there is no time for', () => {
		const student = pupil({effort: [{day: firstDay, seconds: 550}]});
		expect(introductionFor(student)).toBeUndefined();
	});

	test('has a kept move even behind a backlog', () => {
		const wanted = [idAt('2')];
		expect(
			agendaFor(pupil({cards: knowing(250), wanted}).progress.getState(), firstDay).toShow,
		).toEqual(wanted);
	});

	test("gives Yellow a line early, however many of Red's are due", async () => {
		const training = startTraining(pupil({cards: [...knowing(60), cardFor(idAt('4'))]}));
		await solve(await nextExercise(training));
		expect((await nextExercise(training)).exercise.guide.opening.remark.text).toContain(
			'You are Yellow',
		);
	});

	test('brings in Yellow once Red is under way', () => {
		const yellows = rowsToRemember('yellow').map(cardIds.move);
		const {toShow} = agendaFor(pupil({cards: knowing(24, later)}).progress.getState(), firstDay);
		expect(toShow.filter(id => yellows.includes(id))).toEqual(yellows.slice(0, 2));
	});

	test('puts a kept move first, after the moves that lead to it', async () => {
		const row = rowsToRemember('red').findLast(({moves}) => moves.length === 6);
		const [id, {moves}] = [cardIds.move(row), row];
		const student = pupil({wanted: [id]});
		expect(agendaFor(student.progress.getState(), firstDay).toShow.indexOf(id)).toBeLessThanOrEqual(
			moves.length / 2,
		);
		await solveAll(startTraining(student));
		expect([cardOf(student, id).first, student.progress.getState().wanted]).toEqual([firstDay, []]);
	});

	test('holds failed puzzles and one’s own mistakes, which then return by the same schedule', async () => {
		const {id} = allPuzzles().find(
			({line, topics}) => line.length === 1 && topics.includes('threats'),
		);
		const student = pupil({...owing(), failed: [id]}, {games: [played(unblocked)]});
		const titles = async () => (await solveAll(startTraining(student))).map(({task}) => task.title);
		expect(await titles()).toEqual([`Puzzle ${id}`, 'Your game, move 6']);
		expect(student.progress.getState().solved).toEqual([id]);
		expect(agendaFor(student.progress.getState(), dayAfter(firstDay)).puzzles).toEqual([]);
		student.calendar.day = 4;
		expect(agendaFor(student.progress.getState(), student.today()).puzzles).toEqual([
			`puzzle-${id}`,
			'mistake-red-414241',
		]);
		expect(await titles()).toContain('Your game, move 6');
	});
});

describe('plans', () => {
	test('come only after their lessons, which come one to a sitting', async () => {
		const student = pupil({lessons: []});
		for (let day = 0; day < 5; day++) {
			student.calendar.day = day;
			const before = student.progress.getState().lessons;
			const training = startTraining(student);
			for (let task = await nextExercise(training); task; task = await nextExercise(training)) {
				const {lessons} = student.progress.getState();
				const steps = task.title.startsWith('Your turn') ? [] : await solve(task);
				if (task.title.startsWith('Your turn')) await solve(task);
				const plans = steps.flatMap(({board}) => courseMoveAt(board.moves)?.plan ?? []);
				if (plans.length > 0) expect(lessons).toContain('full-column');
				if (steps.some(({title}) => title === 'Find the plan'))
					expect(lessons).toContain('finding-a-plan');
				if (plans.some(({pair}) => pair)) expect(lessons).toContain('pairs');
			}

			expect(student.progress.getState().lessons).toEqual(planLessons.slice(0, before.length + 1));
		}
	});
});

describe('a move that has changed', () => {
	const row = rowsToRemember('red').find(({was}) => was !== undefined);

	test('is announced and taught afresh, and the old card is kept', async () => {
		const old = cardFor(`move-${row.id}`, later);
		const others = knowing(Infinity, later).filter(({id}) => id !== cardIds.move(row));
		const student = pupil({cards: [...others, old]});
		const training = startTraining(student);
		expect(introductionFor(student).paragraphs[0]).toContain('has changed 1 move that you learnt');
		const steps = (await solveAll(training)).flatMap(({trials}) => trials);
		const {board, remark} = steps.find(({title}) => title === 'A changed move');
		const {was, column} = courseMoveAt(board.moves);
		expect(remark.text).toContain(
			`You learnt column ${was + 1} here, but the course has changed. Play column ${column + 1}.`,
		);
		expect([cardOf(student, old.id), cardOf(student, cardIds.move(row)).first]).toEqual([
			old,
			firstDay,
		]);
	});

	test('is just a new move to someone who never learnt the old one', () => {
		expect(introductionFor(pupil()).paragraphs.join()).not.toContain('changed');
	});
});

describe('the schedule', () => {
	test('lengthens with each recall, and counts one a day', () => {
		let card = afterRecall('a', undefined, 'shaky', firstDay);
		expect(card.due).toBe(dayAfter(firstDay));
		expect(afterRecall('a', card, 'knew', firstDay)).toBe(card);
		for (let go = 0; go < 4; go++) {
			const next = afterRecall('a', card, 'knew', card.due);
			expect(next.stability).toBeGreaterThan(2 * card.stability);
			card = next;
		}
	});

	test('does not wait for a clock that was once wrong', () => {
		expect(isDue(afterRecall('a', undefined, 'knew', '2040-01-01'), firstDay)).toBe(true);
	});
});
