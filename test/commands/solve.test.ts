import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {fileURLToPath} from 'node:url';
import {expect, onTestFinished, test, vi} from 'vitest';
import {run, spawnAtTerminal} from '../support/command.js';

const command = [fileURLToPath(new URL('../../dist/cli.js', import.meta.url)), 'solve'];

function solve(args, input = '') {
	const {status, stdout, stderr} = spawnSync(process.execPath, [...command, ...args], {
		input,
		encoding: 'utf8',
	});
	return {status, stdout, stderr};
}

function solveAtTerminal(args) {
	const terminal = spawnAtTerminal(process.execPath, [...command, ...args], {cols: 80, rows: 24});
	let [shown, isRunning] = ['', true];
	terminal.onData(text => {
		shown += text;
	});
	terminal.onExit(() => {
		isRunning = false;
	});
	onTestFinished(() => {
		if (isRunning) terminal.kill();
	});
	return pattern => vi.waitFor(() => expect(shown).toMatch(pattern), {timeout: 20_000});
}

test('arguments are games, in any notation', () => {
	expect(solve(['', '4', 'd1 d2 c1 c2'])).toEqual({
		status: 0,
		stdout: ' 1\n4 -1\n4433 18\n',
		stderr: '',
	});
	expect(solve(['--zero-based', '010101']).stdout).toBe('121212 18\n');
});

test('a negative score in an argument is checked, not played', () => {
	expect(solve(['4 -2', '4 4'])).toEqual({
		status: 1,
		stdout: '4 -1\n44 1\n',
		stderr: 'connect-four: game 1: the score is -1, not -2\n',
	});
});

test('--all gives each column, with - for a full one', () => {
	const [empty, full] = solve(['--all', '', '444444']).stdout.split('\n');
	expect(empty).toBe(' -2 -1 0 1 0 -1 -2');
	expect(full).toMatch(/^444444( -?\d+){3} -( -?\d+){3}$/);
});

test('its own output reads back, and checks', () => {
	const {stdout} = solve(['', '1', '4', '44335']);
	expect(solve([], stdout)).toEqual({status: 0, stdout, stderr: ''});
});

test('bad lines are reported by number, and the rest are solved', () => {
	const lines = ['\ufeff121212', '1111111', '1212121', '4433 17', '48', '4'.repeat(70_000), '4 -1'];
	const {status, stdout, stderr} = solve([], lines.join('\r\n'));
	expect(status).toBe(1);
	expect(stdout).toBe('121212 18\n4433 18\n4 -1\n');
	expect(stderr.trimEnd().split('\n')).toEqual([
		'connect-four: line 2: move 7: column 1 is full',
		'connect-four: line 3: the game is over: red has won',
		'connect-four: line 4: the score is 18, not 17',
		expect.stringMatching(/^connect-four: line 5: move 2: .*8/),
		expect.stringMatching(/^connect-four: line 6: .*64 KB/),
	]);
});

test('no control character of the input is echoed', () => {
	const {status, stdout, stderr} = solve([], '44\u001b[31m\u0007\n');
	expect({status, stdout}).toEqual({status: 1, stdout: ''});
	expect(stderr).toMatch(/^connect-four: line 1: \P{Cc}+\n$/u);
});

test('--no-book searches for what the book knows, and --stats shows it', () => {
	const [withBook, without] = [[], ['--no-book']].map(flags =>
		solve([...flags, '--stats', '11223']),
	);
	expect(without.stdout).toBe(withBook.stdout);
	expect(withBook.stderr).toMatch(/^1 position, 0 nodes, [\d.]+ s\n$/);
	expect(without.stderr).toMatch(/^1 position, [1-9]\d* nodes, [\d.]+ s\n$/);
}, 30_000);

test('threads keep the order, behind a slow line and round a bad one', () => {
	const input = ['11223', '8', ...Array(1500).fill(['445566', '121212']).flat()].join('\n');
	const [one, many] = ['1', '4'].map(threads =>
		run(['solve', '--no-book', '--threads', threads], {input}),
	);
	expect(many).toEqual(one);
	expect(many.stdout.match(/^\d+/gm)).toEqual(input.split('\n').toSpliced(1, 1));
}, 60_000);

test('each line is answered before the next arrives', async () => {
	const child = spawn(process.execPath, command);
	child.stdin.write('4433\n');
	expect(String(await once(child.stdout, 'data'))).toBe('4433 18\n');
	child.stdin.end();
	expect(await once(child, 'exit')).toEqual([0, null]);
});

test('at a terminal it says what each score means', async () => {
	const shows = solveAtTerminal(['', '3', '121212', '44335']);
	await shows(/ 1 {2}Red wins in 21 turns/);
	await shows(/3 0 {2}A draw with best play/);
	await shows(/121212 18 {2}Red wins in 1 turn\r/);
	await shows(/44335 -18 {2}Red wins in 1 turn\r/);
}, 30_000);

test('at a terminal long work shows progress', async () => {
	await solveAtTerminal(['--no-book', '--all', ''])(/Solving game 1: \d+ s, [\d.]+ million nodes/);
}, 30_000);

test('an argument may be a board, but a row of one is no game', () => {
	const board = hole => `${`${hole.repeat(7)}\n`.repeat(5)}${'...X...'.replaceAll('.', hole)}`;
	expect(solve([board('.'), board('-')])).toEqual({status: 0, stdout: '4 -1\n4 -1\n', stderr: ''});
	expect(solve([], '.......\n')).toEqual({
		status: 1,
		stdout: '',
		stderr: expect.stringMatching(/^connect-four: line 1: no moves were found/),
	});
});

test('endless bad input ends once nobody reads the errors', async () => {
	const child = spawn(process.execPath, command);
	onTestFinished(() => void child.kill());
	const feeder = setInterval(() => child.stdin.write('8\n'), 5);
	onTestFinished(() => clearInterval(feeder));
	child.stdin.on('error', () => {});
	await once(child.stderr, 'data');
	child.stderr.destroy();
	expect(await once(child, 'exit')).toEqual([1, null]);
});

test('a board that only the text gave is named, and the line reads back', () => {
	expect(solve(['4433', '--board', '5x4']).stdout).toBe('4433 7\n');
	const {stdout} = solve(['4433 (5x4)']);
	expect(stdout).toBe('4433 (5x4) 7\n');
	expect(solve([], stdout)).toMatchObject({status: 0, stdout});
});

test('a Board: line gives the board of the lines after it, or else they are refused', () => {
	expect(solve([], '4433\nBoard: 5x4\n4433\n')).toMatchObject({
		status: 0,
		stdout: '4433 18\n4433 (5x4) 7\n',
	});
	expect(solve(['Board: 5x4', '4433']).stdout).toBe('4433 (5x4) 7\n');
	expect(solve([], 'Board: 7x6\nConnect 4 (6x7): 4433\n').stdout).toBe('4433 18\n');
	expect(solve([], '4433\nBoard: 5x4\n')).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('line 2: no game follows this board'),
	});
	expect(solve([], 'Board: big\n4433\n')).toMatchObject({
		status: 1,
		stdout: '',
		stderr: expect.stringContaining('line 2: its board is not known'),
	});
});
