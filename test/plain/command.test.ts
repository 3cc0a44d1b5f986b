// Plain mode through the built command: streams, exit codes and saves.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {text} from 'node:stream/consumers';
import {expect, onTestFinished, test} from 'vitest';
import {cliPath} from '../../scripts/harness/pty.js';
import {filesIn, gameText, plant} from '../storage/fixture.js';
import {launch, run, temporaryHome} from '../support/command.js';
import {readFixture} from '../support/games.js';

const input = readFixture('plain-game.in');

function start(args = []) {
	const child = spawn(process.execPath, [cliPath, ...args], {env: temporaryHome().env});
	onTestFinished(() => void child.kill());
	child.stdin.on('error', () => {});
	return child;
}

test('a piped game prints its transcript, and neither reads nor writes saves', () => {
	const home = temporaryHome();
	plant(home.data, 'current/game.json', gameText());
	plant(home.data, 'current/damaged.json', '');
	const before = filesIn(home.path);
	expect(run([], {input, home})).toEqual({
		status: 0,
		stdout: readFixture('plain-game.out'),
		stderr: '',
	});
	expect(filesIn(home.path)).toEqual(before);
});

test('input that ends mid-game gets one line and exit 1, after the computer has replied', () => {
	const {status, stdout, stderr} = run(['--vs', 'casual', '--seed', '1'], {input: '3\n'});
	expect([status, stderr]).toEqual([1, expect.stringMatching(/^connect-four: .*ended.*\n$/)]);
	expect(stdout).toMatch(/^The yellow player drops a disk at column [0-6]\.$/m);
});

test('it ends with the game, though its input stays open', async () => {
	const child = start();
	child.stdin.write(input);
	expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a closed output ends it quietly', async () => {
	const child = start();
	await once(child.stdout, 'data');
	child.stdout.destroy();
	child.stdin.write(input);
	expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('a line far larger than the heap is refused, and the game goes on', () => {
	const huge = Buffer.concat([Buffer.alloc(64 * 1024 * 1024, '3'), Buffer.from(`\n${input}`)]);
	const {status, stdout} = run([], {input: huge, env: {NODE_OPTIONS: '--max-old-space-size=32'}});
	expect([status, stdout]).toEqual([
		0,
		expect.stringMatching(/over 4 KB.*The yellow player won\.\n$/s),
	]);
});

test.each([
	[['--plain'], {}],
	[[], {TERM: 'dumb'}],
])('at a terminal with %j %j, it offers a rematch and sends no escapes', async (args, env) => {
	const game = launch(args, {env});
	await game.waitFor('Drop a red disk');
	game.press('3 3 4 4 5 5 6\r');
	await game.waitFor('Rematch? (y/n):');
	game.press('y\r');
	await game.waitFor(/y\/n\): y\n[^D]*Drop a yellow disk/);
	game.press('quit\r');
	expect((await game.exited).exitCode).toBe(0);
	expect(game.output).not.toContain('\u001b');
});
