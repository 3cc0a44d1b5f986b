import {existsSync} from 'node:fs';
import {expect, test} from 'vitest';
import {cliPath} from '../../scripts/harness/pty.js';
import {calendarOf, dayAfter} from '../../source/study/progress/days.js';
import {planLessons} from '../../source/study/training/endings.js';
import {storageIn} from '../storage/fixture.js';
import {owing} from '../study/training/pupil.js';
import {launch, run, temporaryHome} from '../support/command.js';

test('openings --json has a row for each position', () => {
	const {red, yellow} = JSON.parse(run(['openings', '--json']).stdout);
	expect(red[0]).toEqual({moves: '', column: 4, kind: 'remember'});
	expect(yellow[0]).toEqual({moves: '4', column: 4, kind: 'remember'});
	for (const {kind, column, plan} of [...red, ...yellow])
		expect(plan?.lead[0]).toBe(kind.endsWith('follow-up') ? column : undefined);
	expect(red.find(({plan}) => plan?.key && plan.pair).plan).toEqual({
		lead: expect.any(Array),
		key: expect.any(Number),
		pair: [expect.stringMatching(/^[a-g][1-6]$/), expect.stringMatching(/^[a-g][1-6]$/)],
	});
});

test('with a game, it has the rows from there on, on that side of the board', () => {
	const {red, yellow} = JSON.parse(run(['openings', '47', '--json']).stdout);
	expect(red[0]).toEqual({moves: '47', column: 3, kind: 'remember'});
	expect(red.length).toBeGreaterThan(7);
	expect([...red, ...yellow].filter(({moves}) => !moves.startsWith('47'))).toEqual([]);
});

test('openings can be walked by ear', () => {
	const {stdout, status} = run(['openings', '4', '--spoken'], {input: '3\nundo\n'});
	expect(stdout).toMatch(
		/column 4 for Yellow.*column 6 for Red.*Column 6 wins in 19.*column 4 for Yellow/s,
	);
	expect(status).toBe(0);
});

test('a pipe can train, and saves nothing', () => {
	const home = temporaryHome();
	const {stdout} = run(['train', '--spoken'], {input: '4\n', home});
	expect(stdout).toMatch(/A new move\.\nYou are Red\.\nPlay column 4\..*Yellow plays column/s);
	expect(existsSync(`${home.data}/progress.json`)).toBe(false);
});

test('learn reaches the ladder and progress by ear', () => {
	const {stdout} = run(['learn', '--spoken'], {input: 'progress\nnext\nladder\nrung 2\n'});
	expect(stdout).toMatch(
		/Next step: today's training.*Ladder: 10 empty holes.*You are Red, and you can force a win/s,
	);
});

test.each([[[]], [['--spoken']]])('an answer in train %j outlasts a kill', async flags => {
	const home = temporaryHome();
	const game = launch(['train', ...flags], {home});
	await game.waitFor('Today you have');
	if (flags.length === 0) game.press('\r');
	await game.waitFor('A new move');
	game.press(flags.length === 0 ? '4' : '4\r');
	await game.waitFor('Yellow plays');
	game.kill('SIGKILL');
	await game.exited;
	expect(storageIn(home).progress.getState().cards).toHaveLength(1);
});

test('what is typed at a terminal is saved, though the output is a pipe', async () => {
	const script = `"${process.execPath}" "${cliPath}" train --plain | cat`;
	const game = launch([], {command: ['bash', '-c', script]});
	game.press('4\r');
	await game.waitFor('Yellow plays');
	expect(storageIn(game.home).progress.getState().cards).toHaveLength(1);
});

test('by ear, the end of a day leads to the game that it offers, and to starting again', async () => {
	const home = temporaryHome();
	const {cards, effort} = owing();
	const day = calendarOf(() => 'UTC').today();
	const known = cards.map(card => ({...card, last: day, due: dayAfter(day, 9)}));
	storageIn(home).progress.dispatch(
		...known.map(card => ({type: 'answered', card})),
		...planLessons.map(id => ({type: 'lesson', id})),
		{type: 'trained', day, added: effort[0]},
	);
	const game = launch(['train', '--spoken'], {home});
	game.press('play\r');
	await game.waitFor(/Red to move/);
	game.press('4\r');
	await game.waitFor('Yellow drops');

	launch(['train', '--spoken'], {home}).press('course\rrestart\ryes\r');
	await expect.poll(() => storageIn(home).progress.getState().cards).toEqual([]);
});

test("spoken mode keeps the course's move for training", async () => {
	const home = temporaryHome();
	const game = launch(['--spoken', '--moves', '43'], {home});
	await game.waitFor('Red to move');
	game.press('why why\r');
	await game.waitFor('Type keep');
	game.press('keep\r');
	await game.waitFor('next training');
	expect(storageIn(home).progress.getState().wanted).toHaveLength(1);
});
