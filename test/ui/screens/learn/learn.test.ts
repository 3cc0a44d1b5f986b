import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {bestMove} from '../../../../source/coach/merit.js';
import {positionId} from '../../../../source/course/course.js';
import {formatMoves} from '../../../../source/notation/moves.js';
import {lessons} from '../../../../source/study/lessons/lessons.js';
import {createProgressStore} from '../../../../source/study/progress/progress-store.js';
import {allPuzzles} from '../../../../source/study/puzzles/puzzle-set.js';
import {startTrial, tryMove} from '../../../../source/study/trial.js';
import {glyphSets} from '../../../../source/ui/kit/theme/glyphs.js';
import {endKeys} from '../../../../source/ui/screens/programme/keys.js';
import {progressKeys} from '../../../../source/ui/screens/progress/keys.js';
import {trialKeys} from '../../../../source/ui/screens/trial/keys.js';
import {nameKeys} from '../../../../source/ui/shell/key-names.js';
import {engine, played, unblocked} from '../../../study/practice/student.js';
import {owing, pupil} from '../../../study/training/pupil.js';
import {archiveOf, gameFrom, openApp} from '../../app.js';

const puzzle = allPuzzles().find(
	({line, moves, topics}) =>
		line.length === 1 && topics.includes('double-threat') && moves.length > 14 && moves.length < 24,
);
const answer = formatMoves(puzzle.line);
const wrong = [...'1234567'].find(
	digit => digit !== answer && formatMoves(puzzle.moves).split(digit).length <= 6,
);

function open(first, {games = [], progress = createProgressStore(), ...options} = {}) {
	const archive = archiveOf(games);
	const app = openApp({engine, archive, first, progress, ...options});
	const says = words => expect.poll(() => app.words(), {timeout: 20_000}).toContain(words);
	return {...app, says, progress: progress.getState};
}

const named = ['puzzles', {kind: 'named', puzzle}];
const onLessons = ['lessons', {}];
const board = ['game', {}];

test('a puzzle states its goal, and hides its topic until it is solved', async () => {
	const app = open(named);
	expect(app.words()).toMatch(new RegExp(`Puzzle ${puzzle.id} (Red|Yellow) to move and win`));
	expect(app.text()).not.toContain('Topic');
	app.press(answer);
	await app.says('Solved Column');
	expect(app.words()).toMatch(/Topics?: .*double threats.* Your rating is \d+ \(\+\d+\)/);

	app.press('enter');
	expect(app.text()).toContain('Solved');
	app.pass(1000);
	app.press('enter');
	expect(app.text()).not.toContain(puzzle.id);
	expect(app.progress().solved).toEqual([puzzle.id]);
});

test.each([
	['a wrong move', [wrong], 'Not that one', 1],
	['giving up', ['t', 'down', 'enter'], 'The answer', 1],
	['a nudge', ['w'], 'You', 0],
])('%s counts at once, and coming back cannot change it', async (_, keys, shown, rated) => {
	const progress = createProgressStore();
	const first = open(named, {progress});
	first.press(...keys);
	await first.says(shown);
	const {failed, ratings} = progress.getState();
	expect([failed, ratings.length]).toEqual([[puzzle.id], rated]);

	const second = open(named, {progress});
	second.press(answer);
	await second.says('as before');
	expect(progress.getState()).toMatchObject({solved: [puzzle.id], failed: [], ratings});
});

test('giving up asks first, and costs nothing unless the answer is yes', () => {
	const app = open(named);
	app.press('t');
	expect(app.words(0)).toContain('Give up? The puzzle will count as failed');
	app.press('enter');
	expect(app.text()).toContain(`Puzzle ${puzzle.id}`);
	expect(app.progress()).toMatchObject({failed: [], ratings: []});
});

test('playing it out and analysing it leave the match alone', async () => {
	const app = open(named, {moves: '44'});
	const before = app.table.getState();
	app.press(answer);
	await app.says('Solved');
	app.press('c');
	await app.says('not saved');
	app.press('m');
	app.choose('Back');
	app.press('a');
	await app.says('ANALYSIS');
	app.press('c', 'enter');
	await app.says('not saved');
	expect(app.table.getState()).toBe(before);
});

test('the daily puzzle starts a streak', async () => {
	const app = open(['puzzles', {kind: 'daily'}]);
	const {line} = allPuzzles().find(({id}) => app.text().includes(`Daily puzzle ${id}`));
	for (const digit of [...formatMoves(line)].filter((_, index) => index % 2 === 0)) {
		app.press(digit);
		await expect.poll(app.text, {timeout: 20_000}).not.toContain('Thinking');
	}

	await app.says('That is 1 day in a row.');
});

test('a lesson is its pages and then its exercises, and is marked done', async () => {
	const app = open(onLessons);
	const [{id, pages, exercises}] = lessons;
	app.press('enter');
	for (const {text} of pages) {
		app.pass(400);
		expect(app.words()).toContain(text);
		app.press('enter');
	}

	for (const exercise of exercises.map(set => set())) {
		expect(app.words()).toContain(exercise.prompt);
		expect(app.progress().lessons).toEqual([]);
		for (let trial = startTrial(exercise); trial.status === 'asking'; ) {
			const {column} = (await bestMove(engine, trial.board)).ply;
			trial = await tryMove(engine, trial, column);
			app.press(String(column + 1));
			await app.says(trial.remark.text);
		}

		app.pass(400);
		app.press('enter');
	}

	expect(app.text()).toContain('Lesson done');
	expect(app.progress().lessons).toEqual([id]);
});

test('in the smallest window, Enter alone shows every word of a lesson’s pages', () => {
	const app = open(onLessons, {size: [24, 12]});
	const [{pages}] = lessons;
	let read = '';
	for (let presses = 0; presses < 30 && !read.includes('Your turn'); presses++) {
		app.pass(400);
		app.press('enter');
		read += app
			.text()
			.split('┘')[1]
			.replace(/enter next.*/s, '');
	}

	for (const {text} of pages) expect(read.replace(/\s+/g, ' ')).toContain(text);
});

test.each([[[80, 24]], [[24, 12]]])('progress at %j leads to practice', async size => {
	const app = open(board, {size, games: [played(unblocked)]});
	app.press('m');
	app.choose('Learn');
	await app.shows('Puzzles');
	app.choose('Progress');
	await app.shows('Next step');
	let words = '';
	await expect
		.poll(
			() => {
				app.press('home');
				for (let row = 0; row < 20; row++) {
					words += app.text().replace(/\s+/g, ' ');
					app.press('down');
				}

				return words;
			},
			{timeout: 20_000},
		)
		.toContain('not blocking');
	for (const part of [
		'As Red 0 of',
		'Ladder 0 of 9 rungs',
		'Lessons 0 of',
		'Streak solve the',
		'Rating 800',
		'club 0-0-1',
		'not blocking',
	]) {
		expect(words).toContain(part);
	}

	app.press('p');
	const shown = allPuzzles().find(({id}) => app.text().includes(id));
	expect(shown.topics).toContain('threats');
});

test('a third win suggests the next level, and c offers it', async () => {
	const seats = {red: 'human', yellow: 'casual'};
	const games = Array(3).fill(played(unblocked, {seats}));
	const app = open(board, {games});
	app.table.dispatch({type: 'open', snapshot: games[0]});
	await app.shows('Ready for Club? Press c.');
	app.press('c');
	expect(app.text()).toMatch(/Opponent +‹club›/);
});

test('the table of keys in docs/learning.md is the screens’ own', () => {
	const text = readFileSync(new URL('../../../../docs/learning.md', import.meta.url), 'utf8');
	const own = trialKeys.filter(({keys}) => keys[0] === 'w' || keys[0] === 't');
	const rows = [...own, ...endKeys, ...progressKeys].map(
		({keys, help}) => `| \`${nameKeys(keys, glyphSets.unicode).join('` `')}\` | ${help} |\n`,
	);
	expect(/\| keys \| do \|\n.*\n((?:\|.*\n)+)/.exec(text)?.[1]).toBe(rows.join(''));
});

test('a lesson whose answers were shown is not done until they are solved', async () => {
	const app = open(onLessons);
	const [{pages, exercises}] = lessons;
	app.press('enter', ...pages.map(() => 'right'));
	for (const _ of exercises) {
		app.press('t');
		await app.says('The answer');
		app.pass(1000);
		app.press('enter');
	}

	expect(app.words(0)).toContain(`shown the answer to ${exercises.length} exercises`);
	expect(app.progress().lessons).toEqual([]);
	app.choose('Try again');
	expect(app.words()).toContain(exercises[0]().prompt);
});

test('an unsolved puzzle is still there after quitting, whatever the seed', async () => {
	const progress = createProgressStore();
	const next = seed => open(['puzzles', {kind: 'next'}], {progress, seed});
	const idOn = app => /Puzzle (\w+)/.exec(app.text())[1];
	const first = next(1);
	await expect.poll(() => progress.getState().unsolved).toEqual([idOn(first)]);
	const second = next(2);
	expect(idOn(second)).toBe(idOn(first));
	second.press('t', 'down', 'enter');
	await second.says('The answer');
	expect(idOn(next(2))).not.toBe(idOn(first));
});

test('learn leads back to the match that was being played', async () => {
	const last = played('44');
	const archive = archiveOf([last]);
	const app = open(onLessons, {archive});
	app.press('escape');
	await app.shows('Play a game');
	expect(app.text()).toContain('❯ Lessons');
	app.choose('Play a game');
	expect(app.text()).toContain('CONNECT FOUR');
	expect(archive.resume).toHaveBeenCalledWith(last);
});

test("w gives the course's move where the reason is deep, and k keeps it for training", async () => {
	const app = open(board, {moves: '41'});
	app.press('w', 'w');
	await app.says(
		'Column 5 lets Red force a win. It takes 18 turns, so there is no simple way to see why. Press k',
	);
	app.press('k');
	await app.says('It will come up in your next training.');
	expect(app.progress().wanted).toEqual([`move-${positionId([3, 0])}`]);
});

test("the review gives the course's move for a deep mistake, and k keeps it", async () => {
	const app = open(undefined, {review: gameFrom('434')});
	await app.says('With column 6, Red could have forced a win. Press k');
	app.press('k');
	await expect.poll(() => app.progress().wanted).toEqual([`move-${positionId([3, 2])}`]);
});

test('training shows a move, asks again after a wrong one, and keeps each answer at once', async () => {
	const app = open(['training', {}]);
	expect(app.words(0)).toContain('Today you have up to 11 new moves, a lesson,');
	app.press('enter');
	await app.says('A new move You are Red. Play column 4.');
	app.press('1');
	await app.says('Not that one Your disc in column 1 throws away a sure win');
	app.press('u');
	await app.says('Play column 4.');
	app.press('4');
	await app.says('A new move Yellow plays');
	expect(app.progress().cards).toHaveLength(1);
});

const training = (progress, options) =>
	open(['training', {}], {progress: pupil(progress).progress, ...options});

test('a review is played up to its position, takes back a slip with u, and goes on unasked', async () => {
	const app = training(owing('4444'), {settings: {animation: true}});
	app.press('enter');
	await app.says('Play the move that you learnt.');
	expect(app.frames().join()).toContain('The game went 4, 4.');
	app.press('1');
	await app.says('If that was a slip, press u.');
	app.press('u', '4');
	await app.shows('You remembered 1 of 1 earlier move that came up.');
	expect(app.progress().cards.at(-1).lapses).toBe(0);
});

test.each([
	[[80, 24], 2],
	[[24, 12], 1],
])('at %j, a lookalike shows %i boards at once', async (size, boards) => {
	const {cards, effort} = owing('44');
	const app = training({effort, cards: cards.map(card => ({...card, lapses: 1}))}, {size});
	app.press('enter');
	for (const key of ['3', '4']) {
		await expect.poll(app.text).toMatch(/enter (drop|again)|u slip|read on|more/);
		app.press(key);
		await expect.poll(app.text).not.toContain('Thinking');
	}

	await app.shows('Two that look alike');
	expect(app.text().match(/└/g)).toHaveLength(boards);
});

test('the end of a day offers a game against a level, which is an ordinary match', () => {
	const app = training(owing());
	expect(app.words(0)).toContain('You know enough to beat Perfect in most games');
	app.choose('Play Perfect');
	expect(app.table.getState().seats).toEqual({red: 'human', yellow: 'perfect'});
	expect(app.text()).toContain('CONNECT FOUR');
});

test("openings shows each column's result, the course's move and one's own games", async () => {
	const games = [played('4142414', {seats: {red: 'human', yellow: 'club'}}), played('4746474')];
	const app = open(['openings', {start: gameFrom('4')}], {games});
	await app.says('The course teaches column 4 for Yellow.');
	app.press('7');
	await app.says('The course teaches column 3 for Red.');
	await app.says('this position in 2 games: you won 1, lost 1.');
	await expect.poll(app.text, {timeout: 20_000}).toMatch(/win +win +win +★win +win +loss +draw/);
	app.press('u');
	await app.says('for Yellow');
});
