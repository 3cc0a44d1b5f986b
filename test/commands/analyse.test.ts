import {expect, test} from 'vitest';
import {plant} from '../storage/fixture.js';
import {launch, run, temporaryHome} from '../support/command.js';
import {redWins} from '../support/games.js';
import {read} from '../support/reading.js';

const board = `${'.......\n'.repeat(4)}...OO..\n...XXX.\n`;

function analysed(args, options?) {
	const {status, stdout, stderr} = run(['analyse', '--json', ...args], options);
	expect([status, stderr]).toEqual([0, '']);
	return JSON.parse(stdout);
}

test('with no argument, it is the empty board', () => {
	expect(run(['analyze', '--json']).stdout).toBe(
		'{"moves":"","first":"red","result":"open","scores":[-2,-1,0,1,0,-1,-2],"threats":{"red":[],"yellow":[]}}\n',
	);
});

test('a board comes as an argument, a file or stdin', () => {
	const home = temporaryHome();
	plant(home.path, 'board.txt', board);
	const expected = {
		first: 'red',
		result: 'open',
		scores: Array(7).fill(-18),
		threats: {red: ['c1', 'g1'], yellow: []},
	};
	expect(analysed([board])).toMatchObject(expected);
	expect(analysed(['board.txt'], {home})).toMatchObject(expected);
	expect(analysed(['-'], {input: board})).toMatchObject(expected);
});

test('a full column has no score, nor has any in a finished game', () => {
	expect(
		analysed(['444444'])
			.scores.map(score => score === null)
			.indexOf(true),
	).toBe(3);
	expect(analysed([redWins, '--first', 'yellow'])).toMatchObject({
		moves: redWins,
		first: 'yellow',
		result: 'yellow',
		scores: Array(7).fill(null),
	});
});

test('a pipe gets the same as text', async () => {
	await expect(run(['analyse', '44556']).stdout).toMatchFileSnapshot('../fixtures/analyse.out');
});

test.each([
	[['44536', '--first', 'yellow'], '44536, Yellow first'],
	[['44536', '--first', 'yellow', '--json'], '44536, Yellow first'],
	[[redWins], redWins],
	[[board], '44556, 5 set up'],
	[[], ''],
])('what it prints for %j reads back', (args, reading) => {
	expect(read(run(['analyse', ...args]).stdout)).toBe(reading);
});

test.each([
	[['448'], 'Cannot analyse that game: move 3: there is no column 8'],
	[['-'], 'Cannot analyse the input: it has no moves'],
	[['board.txt'], 'there is no such file'],
	[[board.replace('XXX', 'XX.').replace('OO.', 'O.O')], 'f2 has nothing under it'],
])('%j is refused', (args, cause) => {
	expect(run(['analyse', ...args])).toEqual({
		status: 1,
		stdout: '',
		stderr: expect.stringContaining(cause),
	});
});

test.each(['analyse', 'review'])(
	'at a terminal, %s opens a board as an analysis',
	async command => {
		const screen = launch([command, board]);
		await screen.waitFor('This board was');
		screen.press('q');
		await screen.exited;
		expect(read(screen.screen())).toBe('44556, 5 set up');
	},
);
