import {existsSync, readdirSync} from 'node:fs';
import {expect, test} from 'vitest';
import {formatMoves} from '../../source/notation/moves.js';
import {lessons} from '../../source/study/lessons/lessons.js';
import {allPuzzles} from '../../source/study/puzzles/puzzle-set.js';
import {plant, storageIn} from '../storage/fixture.js';
import {launch, run, temporaryHome} from '../support/command.js';

const puzzle = allPuzzles().find(({line, moves}) => line.length === 3 && moves.length > 14);
const [first, , last] = formatMoves(puzzle.line);

test('--all --json lists every puzzle, with columns from 1', () => {
	const {puzzles} = JSON.parse(run(['puzzle', '--all', '--json']).stdout);
	expect(puzzles).toHaveLength(allPuzzles().length);
	expect(puzzles).toContainEqual({
		...puzzle,
		moves: formatMoves(puzzle.moves),
		line: formatMoves(puzzle.line),
	});
});

test.each([
	[['--topic', 'forks'], 2, 'double-threat'],
	[[`${puzzle.id}x`], 1, `Try ${puzzle.id},`],
	[[puzzle.id, '--daily'], 2, 'Give an ID or --daily, not both'],
	[['--all'], 2, '--all and --json go together'],
])('puzzle %j is refused', (args, status, words) => {
	expect(run(['puzzle', ...args])).toEqual({
		status,
		stdout: '',
		stderr: expect.stringContaining(words),
	});
});

test('a pipe can solve a puzzle, and saves nothing', () => {
	const home = temporaryHome();
	const {stdout, status} = run(['puzzle', puzzle.id], {home, input: `${first}\n${last}\n`});
	expect(stdout).toMatch(/1 2 3 4 5 6 7.*to move and win.*Find your next move.*Solved\./s);
	expect([status, existsSync(home.data)]).toEqual([0, false]);
});

test('a pipe can go through a lesson, which is done once what was shown is solved', () => {
	const [{pages, exercises}] = lessons;
	const shown = `${'next\n'.repeat(pages.length + 1)}${'answer\n'.repeat(exercises.length)}`;
	const {stdout} = run(['learn'], {input: `${shown}next\n3\n5\n2\n6\n`});
	expect(stdout).toMatch(/Solve them to finish.*Lesson done\..*\nthreats: [^\n]*\(done\)/s);
});

test.each([
	[['puzzle', puzzle.id], [], 'answer', 'Give up?', 'failed'],
	[['learn'], ['ladder', 'exam'], 'why', 'Take a clue?', 'exams'],
])('spoken %j asks before help that costs something', async (args, way, help, question, cost) => {
	const game = launch([...args, '--spoken'], {rows: 200});
	const kept = () => storageIn(game.home).progress.getState()[cost];
	const asked = times => screen => screen.split('Which column').length > times;
	game.press([...way, help, 'no', ''].join('\r'));
	expect(await game.waitFor(asked(2))).toContain(question);
	expect(kept()).toEqual([]);
	game.press(`${help}\ryes\r`);
	await expect.poll(kept).toHaveLength(1);
});

test('in a pipe, answer needs no second line', () => {
	const {stdout} = run(['puzzle', puzzle.id, '--spoken'], {input: 'answer\n'});
	expect(stdout).toContain('The answer.');
	expect(stdout).not.toContain('Give up?');
});

test('giving up outlasts a kill, and a damaged file is named on the screen', async () => {
	const home = temporaryHome();
	plant(home.data, 'progress.json', '{');
	const game = launch(['puzzle', puzzle.id], {home});
	await game.waitFor('progress.json is not');
	game.press('t');
	await game.waitFor('Give up?');
	game.press('j\r');
	await game.waitFor('The answer');
	await game.close();
	expect(storageIn(home).progress.getState().failed).toEqual([puzzle.id]);
	expect(readdirSync(home.data).sort()).toEqual(['progress.json', 'progress.json.damaged']);
});
