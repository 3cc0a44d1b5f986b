import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {text} from 'node:stream/consumers';
import {expect, onTestFinished, test} from 'vitest';
import {cliPath} from '../../scripts/harness/pty.js';
import {gameText, plant} from '../storage/fixture.js';
import {run, temporaryHome} from '../support/command.js';
import {redWins} from '../support/games.js';
import {isWindows} from '../support/programs.js';

function reviewed(args, options?) {
	const {status, stdout, stderr} = run(['review', '--json', ...args], options);
	expect([status, stderr]).toEqual([0, '']);
	return JSON.parse(stdout);
}

test('--json prints one object', () => {
	const {plies, ...game} = reviewed([redWins]);
	expect(game).toEqual({
		moves: redWins,
		first: 'red',
		result: 'red',
		decisive: 4,
		ending: {
			kind: 'double-threat',
			cells: ['c1', 'g1'],
			text: expect.stringContaining('Red threatened columns 3 and 7 at once.'),
		},
	});
	expect(plies[3].reason).toEqual({
		kind: 'allowed-sequence',
		cells: ['b1', 'f1'],
		line: '326',
		text: expect.stringContaining('threatens columns 2 and 6 at once'),
	});
	expect(plies[0]).toEqual({
		column: 4,
		scores: [-2, -1, 0, 1, 0, -1, -2],
		mistake: false,
		reason: null,
	});
	expect(plies.map(ply => ply.mistake)).toEqual([false, false, true, true, false, false, false]);
});

test('a full column has no score, and a game may have no decisive move', () => {
	expect(reviewed(['4444443']).plies[6].scores[3]).toBeNull();
	expect(reviewed(['44'])).toMatchObject({result: 'open', decisive: null, ending: null});
	expect(run(['review', '44']).stdout).toContain('Neither player made a mistake.');
});

test('a pipe gets the story, and the moves that have a reason', async () => {
	await expect(run(['review', redWins]).stdout).toMatchFileSnapshot('../fixtures/review.out');
});

test('--first and --zero-based are followed', () => {
	const review = reviewed(['--first', 'yellow', '--zero-based', '3344556']);
	expect(review).toMatchObject({moves: redWins, result: 'yellow'});
});

test('a game comes from a file or stdin, as people save them', () => {
	const home = temporaryHome();
	const input = Buffer.from('\ufeffRound 2, table 14\r\n\r\n1. d1 d2\r\n2. e1?\r\n', 'utf16le');
	plant(home.path, 'my game.txt', input);
	expect(reviewed(['my game.txt'], {home}).moves).toBe('445');
	expect(reviewed(['-'], {input}).moves).toBe('445');
});

test('what review prints reads back', () => {
	expect(reviewed(['-'], {input: run(['review', redWins]).stdout}).moves).toBe(redWins);
});

test('with no game given, it takes the last that has moves, with its own first mover', () => {
	const home = temporaryHome();
	plant(home.data, 'current/rematch.json', gameText({moves: '', undone: ''}));
	plant(home.data, 'past/won.json', gameText({moves: redWins, undone: ''}));
	expect(reviewed(['--first', 'red'], {home})).toMatchObject({moves: redWins, result: 'yellow'});
});

test.each([
	[[], 'There is no saved game'],
	[['448'], 'that game: move 3: there is no column 8'],
	[['3302'], 'move 3: there is no column 0; add --zero-based'],
	[['game1.txt'], 'game1.txt: there is no such file'],
	[['./4453'], './4453: there is no such file'],
	[['mygame'], 'there is no such file, and as a game, no moves were found'],
	[['.'], 'it is a folder'],
	[['-'], 'it has no moves'],
	...(isWindows ? [] : [[['/dev/zero'], 'over 64 KB']]),
	[['\u001b[2J.txt'], '?[2J.txt'],
])('%j is refused in one line', (args, cause) => {
	const {status, stdout, stderr} = run(['review', ...args]);
	expect([status, stdout]).toEqual([1, '']);
	expect(stderr).toMatch(/^connect-four: [ -~]+\n$/);
	expect(stderr).toContain(cause);
});

test('input over 64 KB is refused without waiting for its end', async () => {
	const child = spawn(process.execPath, [cliPath, 'review', '-'], {env: temporaryHome().env});
	onTestFinished(() => void child.kill());
	child.stdin.on('error', () => {}).write(' '.repeat(64 * 1024 + 1));
	const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
	expect([status, stderr]).toEqual([1, expect.stringContaining('over 64 KB')]);
});

test.each([[[]], [['--json']]])('a board is not judged, with %j', flags => {
	const input = `${'.......\n'.repeat(5)}...XO..\n1234567\n`;
	expect(run(['review', '-', ...flags], {input})).toEqual({
		status: 1,
		stdout: '',
		stderr: expect.stringMatching(/is a board.*connect-four analyse/),
	});
});

test('a missing file is not read as the game in its name', () => {
	expect(run(['review', 'game 44556.txt']).stderr).toContain('there is no such file');
});
