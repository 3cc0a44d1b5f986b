import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {bestMove} from '../../../../source/coach/merit.js';
import {formatMoves} from '../../../../source/notation/moves.js';
import {lessons} from '../../../../source/study/lessons/lessons.js';
import {createProgressStore} from '../../../../source/study/progress/progress-store.js';
import {allPuzzles} from '../../../../source/study/puzzles/puzzle-set.js';
import {startTrial, tryMove} from '../../../../source/study/trial.js';
import {glyphSets} from '../../../../source/ui/kit/theme/glyphs.js';
import {onLessons} from '../../../../source/ui/screens/learn/screens.js';
import {practiseKey} from '../../../../source/ui/screens/progress/keys.js';
import {puzzleKeys} from '../../../../source/ui/screens/puzzle/keys.js';
import {onPuzzle} from '../../../../source/ui/screens/puzzle/opening.js';
import {trialKeys} from '../../../../source/ui/screens/trial/keys.js';
import {nameKeys} from '../../../../source/ui/shell/key-names.js';
import {onTheBoard} from '../../../../source/ui/show-match.js';
import {engine, played, unblocked} from '../../../study/practice/student.js';
import {archiveOf, openApp} from '../../app.js';

const puzzle = allPuzzles().find(
	({line, moves, topics}) =>
		line.length === 1 && topics.includes('double-threat') && moves.length > 14 && moves.length < 24,
);
const answer = formatMoves(puzzle.line);
const wrong = [...'1234567'].find(
	digit => digit !== answer && formatMoves(puzzle.moves).split(digit).length <= 6,
);

function open(opening, {games = [], progress = createProgressStore(), ...options} = {}) {
	const archive = archiveOf(games);
	const app = openApp({engine, archive, opening: opening(progress), ...options});
	const says = words => expect.poll(() => app.words(), {timeout: 20_000}).toContain(words);
	return {...app, says, progress: progress.getState};
}

const named = progress => onPuzzle(progress, {kind: 'named', puzzle});
const board = progress => sitting => onTheBoard({...sitting, openProgress: async () => progress});

test('a puzzle states its goal, and hides its topic until it is solved', async () => {
	const app = open(named);
	expect(app.words()).toMatch(new RegExp(`Puzzle ${puzzle.id} (Red|Yellow) to move and win`));
	expect(app.text()).not.toContain('Topic');
	app.press(answer);
	await app.says('Solved You can play');
	expect(app.words()).toMatch(/Topics?: .*double threats.* Rating \d+ \(\+\d+\)/);

	app.press('enter');
	expect(app.text()).toContain('Solved');
	app.pass(1000);
	app.press('enter');
	expect(app.text()).not.toContain(puzzle.id);
	expect(app.progress().solved).toEqual([puzzle.id]);
});

test.each([
	['a wrong move', wrong, 'No', 1],
	['giving up', 't', 'The answer', 1],
	['a nudge', 'w', 'You', 0],
])('%s counts at once, and coming back cannot change it', async (_, key, shown, rated) => {
	const progress = createProgressStore();
	const first = open(named, {progress});
	first.press(key);
	await first.says(shown);
	const {failed, ratings} = progress.getState();
	expect([failed, ratings.length]).toEqual([[puzzle.id], rated]);

	const second = open(named, {progress});
	second.press(answer);
	await second.says('unchanged');
	expect(progress.getState()).toMatchObject({solved: [puzzle.id], failed: [], ratings});
});

test('playing it out and analysing it leave the match alone', async () => {
	const app = open(named, {moves: '44'});
	const before = app.table.getState();
	app.press(answer);
	await app.says('Solved');
	app.press('c');
	await app.says('not saved');
	app.press('m');
	app.choose('Back to the puzzle');
	app.press('a');
	await app.says('ANALYSIS');
	app.press('c', 'enter');
	await app.says('not saved');
	expect(app.table.getState()).toBe(before);
});

test('the daily puzzle starts a streak', async () => {
	const app = open(progress => onPuzzle(progress, {kind: 'daily'}));
	const {line} = allPuzzles().find(({id}) => app.text().includes(`Daily puzzle ${id}`));
	for (const digit of [...formatMoves(line)].filter((_, index) => index % 2 === 0)) {
		app.press(digit);
		await expect.poll(app.text, {timeout: 20_000}).not.toContain('Thinking');
	}

	await app.says('Streak: 1 day.');
});

test('a lesson is its pages and then its exercises, and is marked done', async () => {
	const app = open(onLessons);
	const [{id, pages, exercises}] = lessons;
	app.press('enter');
	for (const {text} of pages) {
		expect(app.words()).toContain(text);
		app.press('enter');
	}

	for (const {prompt, exercise} of exercises) {
		expect(app.words()).toContain(prompt);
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
	await app.shows('Daily puzzle');
	app.choose('Progress');
	await app.shows('p practise');
	const top = app.text();
	app.press('end');
	const words = (top + app.text()).replace(/\s+/g, ' ');
	for (const part of ['Lessons 0 of', 'Streak none', 'Rating 800', 'club 0-0-1', 'not blocking']) {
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
	const rows = [...own, ...puzzleKeys, practiseKey].map(
		({keys, help}) => `| \`${nameKeys(keys, glyphSets.unicode).join('` `')}\` | ${help} |\n`,
	);
	expect(/\| keys \| do \|\n.*\n((?:\|.*\n)+)/.exec(text)?.[1]).toBe(rows.join(''));
});
