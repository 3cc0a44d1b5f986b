import {describe, expect, test} from 'vitest';
import {movesNeeded} from '../../../scripts/course/levels.js';
import {nextTask, workThrough} from '../../../scripts/learner/learner.js';
import {courseMoveAt, positionId, rowsToRemember} from '../../../source/course/course.js';
import movesToBeat from '../../../source/course/levels.json' with {type: 'json'};
import {createRandom} from '../../../source/engine/levels/random.js';
import {legalColumns} from '../../../source/rules/game.js';
import {dayAfter} from '../../../source/study/progress/days.js';
import {allPuzzles} from '../../../source/study/puzzles/puzzle-set.js';
import {agendaFor, hasWork} from '../../../source/study/training/agenda.js';
import {cardIds} from '../../../source/study/training/card-ids.js';
import {changeCourse} from '../../../source/study/training/change-course.js';
import {chooseEnding, planLessons} from '../../../source/study/training/endings.js';
import {finishingDay, levelToBeat} from '../../../source/study/training/outlook.js';
import {describeToday} from '../../../source/study/training/training-words.js';
import {startTrial} from '../../../source/study/trial.js';
import {played, unblocked} from '../practice/student.js';
import {
	cardFor,
	cardOf,
	engine,
	firstDay,
	idAt,
	knowing,
	later,
	move,
	nearlyDone,
	nextExercise,
	owing,
	pupil,
	solve,
	solveAll,
	train,
} from './pupil.js';

const agendaOf = (progress, day = firstDay) => agendaFor(pupil(progress).progress.getState(), day);
const idsOf = rows => rows.map(cardIds.move);

describe('a day', () => {
	test('the first shows the commonest moves once each, asks each again, and plays whole games', async () => {
		const [student, reports] = [pupil(), []];
		const all = await solveAll(train(student), reports);
		const steps = all.flatMap(({trials}) => trials);
		const positionsOf = trials => trials.map(({board}) => positionId(board.moves)).sort();
		const commonest = rowsToRemember('red')
			.slice(0, 11)
			.map(({id}) => id)
			.sort();
		expect(positionsOf(steps.filter(({title}) => title === 'A new move'))).toEqual(commonest);
		const asked = all
			.filter(({task}) => task.note === 'Once more')
			.flatMap(({trials}) => trials.slice(0, -1));
		expect(positionsOf(asked)).toEqual(commonest);
		const games = all.filter(({task}) => task.note === 'A whole game');
		expect(games.map(({task}) => task.exercise.board.moves)).toEqual([[], []]);
		expect(reports.at(-1).paragraphs).toEqual([
			'You learnt 11 new moves today.',
			"You know 11 of Red's 559 moves. At this pace you will know them all by 20 February.",
			'Come back tomorrow.',
		]);
		expect(await nextExercise(train(student))).toBeUndefined();
		expect(await nextExercise(train(student, true))).toBeDefined();
	});

	test('counts every move that was repeated, across a quit after a miss', async () => {
		const [student, reports] = [pupil(owing('41', '4444')), []];
		const task = await nextExercise(train(student));
		await move(task, startTrial(task.exercise), 'answer');
		await solveAll(train(student), reports);
		expect(reports.at(-1).paragraphs[0]).toBe('You remembered 1 of 2 earlier moves that came up.');
	});

	test('says so when the move that was played is for the mirror image', async () => {
		const task = await nextExercise(train(pupil(owing('4443'))));
		const {column} = courseMoveAt(task.exercise.board.moves);
		const {remark} = await move(task, startTrial(task.exercise), 6 - column);
		expect(remark.text).toContain(`for the mirror image. Here, play column ${column + 1}.`);
	});

	test('with a backlog stays within 110 moves, and Learn agrees that it is over', async () => {
		const [student, random] = [pupil({cards: knowing(250)}), createRandom(1)];
		const moves = await workThrough(engine, train(student), () => random() < 0.1);
		expect(moves).toSatisfy(count => count > 90 && count <= 110);
		expect(describeToday(student.progress.getState(), firstDay)).toBe(
			'Done for today. Come back tomorrow.',
		);
	});

	test('after three sittings on the first, the second ends only when Learn says so', async () => {
		const student = pupil();
		for (const isExtra of [false, true, true]) await solveAll(train(student, isExtra));
		student.calendar.day = 1;
		await solveAll(train(student));
		expect(hasWork(agendaFor(student.progress.getState(), student.today()))).toBe(false);
		expect(student.progress.getState().cards.filter(({id}) => id.startsWith('move'))).toHaveLength(
			44,
		);
	});
});

describe('the agenda', () => {
	test('after a month away has the commonest moves, a whole game, and nothing new', () => {
		const {toAsk, toShow, games} = agendaOf(
			{cards: knowing(250).toReversed()},
			dayAfter(firstDay, 30),
		);
		const commonest = rowsToRemember('red').sort((a, b) => b.frequency - a.frequency);
		expect([idsOf(toAsk), toShow, games]).toEqual([idsOf(commonest.slice(0, 73)), [], 1]);
	});

	test('is empty once the day has had its moves, even across a quit', () => {
		const effort = [{...nearlyDone, shown: 0, games: 0, moves: 100}];
		expect(hasWork(agendaOf({cards: knowing(60), effort}))).toBe(false);
	});

	test('has a kept move even behind a backlog, after the moves that lead to it', () => {
		const wanted = [idAt('2')];
		expect(idsOf(agendaOf({cards: knowing(250), wanted}).toShow)).toEqual(wanted);
		const row = rowsToRemember('red').findLast(({moves}) => moves.length === 6);
		const place = idsOf(agendaOf({wanted: [cardIds.move(row)]}).toShow).indexOf(cardIds.move(row));
		expect(place).toSatisfy(index => index > 0 && index <= 3);
	});

	test('holds failed puzzles and one’s own mistakes, which then return by the same schedule', async () => {
		const {id} = allPuzzles().find(
			({line, topics}) => line.length === 1 && topics.includes('threats'),
		);
		const student = pupil({...owing(), failed: [id]}, {games: [played(unblocked)]});
		const titles = async () => (await solveAll(train(student))).map(({task}) => task.title);
		const puzzlesOn = day =>
			agendaFor(student.progress.getState(), dayAfter(firstDay, day)).puzzles;
		expect(await titles()).toEqual(['Your game, move 6', `Puzzle ${id}`]);
		expect([student.progress.getState().solved, puzzlesOn(1)]).toEqual([[id], []]);
		expect(puzzlesOn(4)).toEqual(['mistake-red-414241', `puzzle-${id}`]);
		student.calendar.day = 4;
		expect(await titles()).toContain('Your game, move 6');
	});
});

describe('the course', () => {
	const yellows = progress => agendaOf(progress).toShow.filter(({moves}) => moves.length % 2 === 1);

	test("has Yellow's moves only once they are chosen, and then a quarter", () => {
		const student = pupil({cards: knowing(101, later)});
		expect(yellows(student.progress.getState())).toEqual([]);
		changeCourse(student, {change: 'yellow'}).next();
		expect(yellows(student.progress.getState())).toEqual(rowsToRemember('yellow').slice(0, 2));
	});

	test('starts again only after a yes, and keeps all else', () => {
		const cards = [...knowing(30), cardFor('ending-trap'), cardFor('puzzle-k4821')];
		const student = pupil({cards, climbed: ['6-red'], courses: ['yellow']});
		const restart = changeCourse(student, {change: 'restart'});
		expect(restart.next().value.paragraphs[0]).toContain('forget the 30 moves');
		expect(student.progress.getState().cards).toEqual(cards);
		restart.next();
		expect(student.progress.getState()).toMatchObject({
			cards: cards.slice(-1),
			climbed: ['6-red'],
			lessons: planLessons,
			courses: [],
		});
	});
});

describe('endings', () => {
	test('come only after their lessons, which come one a day', async () => {
		const student = pupil({lessons: []});
		for (let day = 0; day < 5; day++) {
			student.calendar.day = day;
			const training = train(student);
			for (let task = await nextExercise(training); task; task = await nextExercise(training)) {
				const {lessons} = student.progress.getState();
				const steps = await solve(task);
				if (task.title.startsWith('Your turn')) continue;
				const plans = steps.flatMap(({board}) => courseMoveAt(board.moves)?.plan ?? []);
				if (plans.length > 0) expect(lessons).toContain('full-column');
				if (steps.some(({title}) => title === 'Find the plan'))
					expect(lessons).toContain('finding-a-plan');
				if (plans.some(({pair}) => pair)) expect(lessons).toContain('pairs');
			}

			expect(student.progress.getState().lessons).toEqual(planLessons.slice(0, day + 1));
		}
	});

	const oneEnding = {...owing(), effort: [{...nearlyDone, endings: 1}]};

	test('a new kind is told, and then played out to four', async () => {
		const student = pupil(oneEnding);
		const trials = await solve(await nextExercise(train(student)));
		expect(trials[0].title).toMatch(/^A (plan|chain|trap)$/);
		expect(trials.at(-1).board.outcome).toBe('red');
		expect(student.progress.getState().cards.at(-1).id).toMatch(/^ending-/);
	});

	test('a kind that has been shown is only to be found', async () => {
		const kinds = ['sequence', 'follow-up', 'trap', 'forced-follow-up', 'paired-follow-up'];
		const student = pupil({
			...oneEnding,
			cards: [...oneEnding.cards, ...kinds.map(kind => cardFor(`ending-${kind}`, later))],
		});
		const trials = await solve(await nextExercise(train(student)));
		expect([trials[0].title, trials.at(-1).board.outcome]).toEqual([
			expect.stringMatching(/^Find/),
			'open',
		]);
		expect(student.progress.getState().finds).toMatchObject([{isFound: true}]);
	});

	test('at most one plan a day is played out', async () => {
		const student = pupil({
			...owing(),
			effort: [{...nearlyDone, endings: 0, games: 0}],
			finds: Array(10).fill({kind: 'paired-follow-up', isFound: false}),
		});
		const plans = (await solveAll(train(student))).filter(({trials}) =>
			trials.some(({board}) => courseMoveAt(board.moves)?.plan),
		);
		expect(plans.length).toBeGreaterThan(2);
		expect(plans.filter(({trials}) => trials.at(-1).board.outcome !== 'open')).toHaveLength(1);
	});

	test('a stray move never starts a plan whose lesson is still to come', async () => {
		let texts = '';
		for (const seed of [1, 2, 3, 4, 5, 6]) {
			const student = pupil({...oneEnding, cards: knowing(11, later), lessons: []}, {seed});
			const task = await nextExercise(train(student));
			for (const column of legalColumns(task.exercise.board)) {
				if (task.exercise.guide.expects(task.exercise.board, column)) continue;
				texts += (await move(task, startTrial(task.exercise), column)).remark.text;
			}
		}

		expect(texts).toContain('starts a plan that needs a later lesson');
		expect(texts).not.toContain('by the rule');
	});

	test('a kind that is missed comes more often, and there are more of them', () => {
		const finds = Array(10).fill({kind: 'paired-follow-up', isFound: false});
		const pairedAmong = finds => {
			const [progress, random] = [pupil({...owing(), finds}).progress.getState(), createRandom(1)];
			return Array.from({length: 50}, () => chooseEnding(progress, random)).filter(
				({plan}) => plan?.pair,
			).length;
		};
		expect(pairedAmong(finds)).toBeGreaterThan(2 * pairedAmong([]));
		expect([agendaOf({}).endings, agendaOf({finds}).endings]).toEqual([2, 6]);
	});
});

describe('a move that has changed', () => {
	const row = rowsToRemember('red').find(({was}) => was !== undefined);

	test('is announced and taught afresh, and the old card is kept', async () => {
		const old = cardFor(`move-${row.id}`, later);
		const others = knowing(Infinity, later).filter(({id}) => id !== cardIds.move(row));
		const [student, reports] = [
			pupil({cards: [...others, old], effort: [{...nearlyDone, shown: 0}]}),
			[],
		];
		const steps = (await solveAll(train(student), reports)).flatMap(({trials}) => trials);
		expect(reports[0].paragraphs[0]).toContain('has changed 1 move that you learnt');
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

	test('is just a new move to someone who never learnt the old one', async () => {
		expect((await nextTask(train(pupil()))).paragraphs.join()).not.toContain('changed');
	});
});

describe('the outlook', () => {
	test('goes by the last two weeks', () => {
		const met = daysAgo => {
			const cards = knowing(59).map((card, index) => ({
				...card,
				first: dayAfter(firstDay, -daysAgo(index)),
			}));
			return finishingDay(pupil({cards}).progress.getState(), firstDay);
		};
		expect(met(index => (index < 28 ? index % 14 : 100))).toBe(dayAfter(firstDay, 250));
		expect(met(() => 100)).toBeUndefined();
	});

	test('offers a level once most games against it need only moves that are known', async () => {
		const levelWith = most => levelToBeat(pupil({cards: knowing(most)}).progress.getState());
		const least = Math.min(...Object.values(movesToBeat));
		expect([levelWith(least - 1), levelWith(Infinity)]).toEqual([undefined, 'perfect']);
		let won = 0;
		for (let seed = 1000; seed < 1100; seed++)
			won += (await movesNeeded(levelWith(least), seed)) <= least;
		expect(won).toBeGreaterThan(50);
	});
});
