// The built game in a real pty.
import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import pty from 'node-pty';
import {describe, expect, test} from 'vitest';
import {launch, temporaryHome} from '../../support/command.js';
import {cliPath, keys} from '../../support/pty.js';
import {cellsOf} from '../../terminal/emulator.js';
import {openApp} from '../../ui/app.js';

const still = ['--no-animation'];

async function start(args = [], options = {}) {
	const game = launch(args, options);
	await game.waitFor('to move');
	return game;
}

async function movesAfter(game, ...pressed) {
	game.press(...pressed, 'q');
	expect((await game.exited).exitCode).toBe(0);
	return game.screen().match(/^Moves: ?(\d*)$/m)?.[1];
}

describe('keys in one chunk', () => {
	test.each([
		['arrows', [keys.right, keys.right, keys.enter], '6'],
		['application-mode arrows', ['\x1bOD', '\x1bOB'], '3'],
		['a game and a doubled Enter', ['4455667\r\r'], '4455667'],
		['a trip through the menu', ['4m', keys.down, keys.enter, '5?', keys.escape, '6'], '56'],
		['reports among moves', ['1\x1b[1;5I\x1b[<0;3;4M\x1b[O\x1b[M q42'], '12'],
		['a marked megabyte paste', ['1\x1b[200~', 'q4 \r'.repeat(250_000), '\x1b[201~2'], '12'],
	])('%s', async (_, pressed, moves) => {
		expect(await movesAfter(await start(), ...pressed)).toBe(moves);
	});
});

test('the bundle draws what stock Ink draws, whatever CI says', async () => {
	const game = await start(['--no-color', '--moves', '4453'], {env: {CI: 'true'}});
	const stock = openApp({moves: '4453'}).text().split('\n');
	expect(game.screen()).toBe(stock.map(line => line.trimEnd()).join('\n'));
});

test('resizing gives the screen that starting at that size gives, and Ctrl-L repaints', async () => {
	const args = [...still, '--moves', '4453'];
	const [resized, fresh] = await Promise.all([start(args), start(args, {columns: 40, rows: 20})]);
	resized.resize(20, 8);
	await resized.waitFor('too small');
	resized.resize(40, 20);
	await resized.waitFor(screen => screen === fresh.screen());
	resized.terminal.write('\x1b[3;3Hnoise');
	await expect.poll(resized.screen).toContain('noise');
	resized.press('\f');
	await resized.waitFor(screen => screen === fresh.screen());
	expect(cellsOf(resized.terminal)).toEqual(cellsOf(fresh.terminal));
});

/** Runs the game from a shell, which prints the terminal's settings before and after. */
async function startInShell(nodeFlags = '') {
	const game = `sh -c 'echo pid $$; exec "${process.execPath}" ${nodeFlags} "${cliPath}" --moves 4453'`;
	const script = `echo "was $(stty -g | cksum)"; ${game}; echo "exit $?"; echo "now $(stty -g | cksum)"`;
	const shell = await start([script], {command: ['sh', '-c']});
	return {shell, pid: Number(shell.output.match(/pid (\d+)/)[1])};
}

async function expectRestored(shell, exitCode) {
	const screen = await shell.waitFor(/now \d+/);
	expect(shell.terminal.buffer.active.type).toBe('normal');
	expect(shell.terminal.modes).toMatchObject({bracketedPasteMode: false, wraparoundMode: true});
	expect(shell.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(
		shell.output.lastIndexOf('\x1b[?25l'),
	);
	expect(screen.match(/now (.*)/)[1]).toBe(screen.match(/was (.*)/)[1]);
	expect(screen).toContain('Score: Red 0, Yellow 0\nMoves: 4453\n');
	expect(screen).toContain(`exit ${exitCode}`);
	expect(screen).not.toContain('[0n');
}

describe('the terminal is restored', () => {
	test.each(['q', keys.ctrlC])('after %j', async key => {
		const {shell} = await startInShell();
		shell.press(keys.left, key);
		await expectRestored(shell, 0);
	});

	test.each([
		['SIGTERM', 143],
		['SIGHUP', 129],
		['SIGINT', 130],
	])('after %s', async (signal, exitCode) => {
		const {shell, pid} = await startInShell();
		process.kill(pid, signal);
		await expectRestored(shell, exitCode);
	});

	test('after a crash, whose message can be read', async () => {
		const bomb = join(temporaryHome().path, 'bomb.cjs');
		writeFileSync(bomb, "process.on('SIGUSR2', () => { throw new Error('boom'); });");
		const {shell, pid} = await startInShell(`--require "${bomb}"`);
		process.kill(pid, 'SIGUSR2');
		await expectRestored(shell, 1);
		expect(shell.screen()).toContain('connect-four: The game crashed: boom');
	});
});

test('when the terminal goes away, the game ends without a crash', async () => {
	const game = pty.spawn(process.execPath, [cliPath], {env: temporaryHome().env});
	await new Promise(resolve => game.onData(text => text.includes('to move') && resolve()));
	const exited = new Promise(resolve => game.onExit(resolve));
	game.destroy();
	expect(await exited).toEqual({exitCode: 129, signal: 0});
});

async function startSuspended() {
	const shell = launch(['--norc', '-i'], {command: ['bash'], env: {PS1: 'prompt> '}});
	await shell.waitFor('prompt>');
	shell.press(`"${process.execPath}" "${cliPath}" --moves 4453\r`);
	await shell.waitFor('CONNECT FOUR');
	shell.press(keys.ctrlZ);
	await shell.waitFor(/Stopped.*prompt>/s);
	return shell;
}

test('a suspended game can be killed', async () => {
	const shell = await startSuspended();
	shell.press('set -b; kill %1\r');
	expect(await shell.waitFor('Terminated')).not.toContain('Score');
});

test('Ctrl-Z gives the shell back, and fg repaints at the new size', async () => {
	const shell = await startSuspended();
	expect(shell.terminal.buffer.active.type).toBe('normal');
	shell.resize(30, 12);
	shell.press('fg\r');
	await shell.waitFor(/Red 0.*Yellow 0/);
	shell.press('1q');
	await shell.waitFor('Moves: 44531');
});

describe('saves', () => {
	test('a killed game resumes with its opponent and score, and says so', async () => {
		const home = temporaryHome();
		const first = await start([...still, '--moves', '445566', '--vs', 'casual'], {home});
		first.press('7');
		await first.waitFor('Rematch');
		// The menu ignores Enter at first.
		await expect
			.poll(() => first.screen().includes('Rematch') && !first.press(keys.enter), {interval: 250})
			.toBe(false);
		await first.waitFor(/Game 2.*1\. \d.*Red to move/s);
		const moves = first.screen().match(/1\. \d.*/)[0];
		first.kill();

		const second = await start(still, {home});
		expect(second.screen()).toMatch(/Game 2.*You +1.*Casual +0.*Resumed your game/s);
		expect(second.screen()).toContain(moves);
	});

	test('after a finished game, a new match begins against the same opponent', async () => {
		const home = temporaryHome();
		await movesAfter(await start(['--moves', '445566', '--vs', 'club'], {home}), '7');
		const next = await start([], {home});
		expect(next.screen()).toMatch(/Game 1.*You +0.*Club +0/s);
		expect(await movesAfter(next)).toBe('');
	});

	test("the menu's settings are remembered, and a flag's are not", async () => {
		const home = temporaryHome();
		const file = join(home.config, 'settings.json');
		await movesAfter(await start([...still, '--theme', 'colour-blind'], {home}));
		expect(existsSync(file)).toBe(false);
		await movesAfter(await start(still, {home}), 't');
		expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({version: 1, hints: true});
		await (await start([], {home})).waitFor('Column 4 wins in 21');
	});
});

test('a game piped to review opens on the screen', async () => {
	const script = `echo 4455667 | "${process.execPath}" "${cliPath}" review -`;
	const shell = launch([script], {command: ['sh', '-c']});
	await shell.waitFor(/REVIEW.*Move 4: Yellow played 5/s);
	shell.press(keys.escape);
	expect((await shell.exited).exitCode).toBe(0);
});
