// The built game in a real pty.

import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {constants} from 'node:os';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {describe, expect, onTestFinished, test} from 'vitest';
import {cliPath, keys} from '../../../scripts/harness/pty.js';
import {textOf} from '../../../scripts/harness/screen.js';
import {fatalSignals} from '../../../source/commands/process/signals.js';
import {launch, spawnAtTerminal, temporaryHome} from '../../support/command.js';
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
		[
			'a trip through the menu',
			['4m', keys.down, keys.enter, keys.escape, '5?', keys.escape, '6'],
			'456',
		],
		['reports among moves', ['1\x1b[1;5I\x1b[<2;3;4M\x1b[O\x1b[M q42'], '12'],
		['the wheel, and then the down key', ['\x1b[<65;9;9M'.repeat(5), keys.down], '4'],
		['keys with Alt', ['1\x1bm2\x1b]3\x1b4\x1b[3$5'], '1235'],
		['AZERTY, the keypad and a Russian undo', ['é&\x1bOt-г'], '214'],
		['slips on to the marks beside Enter', ['4\'-("&5'], '45'],
		['a marked megabyte paste', ['1\x1b[200~', 'q4 \r'.repeat(250_000), '\x1b[201~2'], '12'],
	])('%s', async (_, pressed, moves) => {
		expect(await movesAfter(await start(), ...pressed)).toBe(moves);
	});
});

test("in a French locale, AZERTY's marks drop discs from the start", async () => {
	expect(await movesAfter(await start([], {env: {LANG: 'fr_FR.UTF-8'}}), `'(&`)).toBe('451');
});

test('under ulimit -f 0, the game warns and plays on', async () => {
	const script = `ulimit -f 0; exec "${process.execPath}" "${cliPath}"`;
	const game = await start([script], {command: ['sh', '-c']});
	game.press('4');
	await game.waitFor('saved (file too large)');
	expect(await movesAfter(game, '5')).toBe('45');
	expect(game.terminal.buffer.active.type).toBe('normal');
});

test('the bundle draws what stock Ink draws, whatever CI and DEV say', async () => {
	const game = await start(['--no-color', '--moves', '4453'], {env: {CI: 'true', DEV: 'true'}});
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
	await expect.poll(() => textOf(resized.terminal)).toContain('noise');
	resized.press('\f');
	await expect.poll(() => textOf(resized.terminal)).toBe(fresh.screen());
	expect(cellsOf(resized.terminal)).toEqual(cellsOf(fresh.terminal));
});

test('where ambiguous characters are wide, the board is drawn in ASCII', async () => {
	const game = launch(still);
	const wcwidth = code => (code > 0xff ? 2 : 1);
	const charProperties = code => wcwidth(code) << 1;
	game.terminal.unicode.register({version: 'wide', wcwidth, charProperties});
	game.terminal.unicode.activeVersion = 'wide';
	const ascii = await start([...still, '--ascii']);
	await game.waitFor(screen => screen === ascii.screen());
	expect(cellsOf(game.terminal)).toEqual(cellsOf(ascii.terminal));
	expect(Buffer.byteLength(ascii.output)).toBe(ascii.output.length);
});

/** Runs the game from a shell, which prints the terminal's settings before and after. */
async function startInShell(nodeFlags = '') {
	const game = `sh -c 'echo pid $$; exec "${process.execPath}" ${nodeFlags} "${cliPath}" --moves 4453'`;
	// A pty can lose what is written just before its last program ends, so the shell stays.
	const script = `echo "was $(stty -g | cksum)"; ${game}; echo "exit $?"; echo "now $(stty -g | cksum)."; exec sleep 60`;
	const shell = await start([script], {command: ['sh', '-c']});
	return {shell, pid: Number(shell.output.match(/pid (\d+)/)[1])};
}

async function expectRestored(shell, exitCode) {
	const screen = await shell.waitFor(/now [\d ]+\./);
	expect(shell.terminal.buffer.active.type).toBe('normal');
	expect(shell.terminal.modes).toMatchObject({
		bracketedPasteMode: false,
		wraparoundMode: true,
		mouseTrackingMode: 'none',
	});
	expect(shell.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(
		shell.output.lastIndexOf('\x1b[?25l'),
	);
	expect(screen.match(/now (.*)\./)[1]).toBe(screen.match(/was (.*)/)[1]);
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

	test.each(fatalSignals)('after %s', async signal => {
		const {shell, pid} = await startInShell();
		process.kill(pid, signal);
		await expectRestored(shell, 128 + constants.signals[signal]);
	});

	test('after a crash, whose message can be read', async () => {
		const bomb = join(temporaryHome().path, 'bomb.cjs');
		writeFileSync(bomb, "process.on('SIGURG', () => { throw new Error('boom'); });");
		const {shell, pid} = await startInShell(`--require "${bomb}"`);
		process.kill(pid, 'SIGURG');
		await expectRestored(shell, 1);
		expect(shell.screen()).toContain('connect-four: The game crashed: boom');
	});
});

test('when the terminal goes away, the game ends without a crash', async () => {
	const game = spawnAtTerminal(process.execPath, [cliPath], {env: temporaryHome().env});
	await new Promise(resolve => game.onData(text => text.includes('to move') && resolve()));
	const exited = new Promise(resolve => game.onExit(resolve));
	game.destroy();
	expect(await exited).toEqual({exitCode: 129, signal: 0});
});

// As after `su`, Node cannot open this terminal again: root is refused by taking another user's id.
test('a terminal that cannot be reopened and stops reading does not hold up the game', async () => {
	const {path, env} = temporaryHome();
	const [stranger, proof] = [join(path, 'stranger.cjs'), join(path, 'proof')];
	writeFileSync(
		stranger,
		`const fs = require('fs');
		const isRoot = process.geteuid() === 0;
		fs.fchmodSync(1, 0);
		if (isRoot) process.seteuid(65534);
		process.stdout;
		if (isRoot) process.seteuid(0);
		process.on('SIGURG', () => fs.writeFileSync(${JSON.stringify(proof)}, ''));`,
	);
	const game = spawnAtTerminal(process.execPath, ['--require', stranger, cliPath], {
		env: {...env, COLORTERM: 'truecolor'},
		cols: 200,
		rows: 60,
	});
	onTestFinished(() => game.kill('SIGKILL'));
	await new Promise(resolve => game.onData(text => text.includes('to move') && resolve()));
	game.pause();
	for (let repaints = 0; repaints < 30; repaints++) await setTimeout(20, game.write('\f'));
	game.kill('SIGURG');
	await expect.poll(() => existsSync(proof), {timeout: 10_000}).toBe(true);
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
		expect(second.screen()).toMatch(/Game 2.*You +1.*Casual +0.*Back to your match/s);
		expect(second.screen()).toContain(moves);
	});

	test('after a finished game, the match goes on against the same opponent', async () => {
		const home = temporaryHome();
		await movesAfter(await start(['--moves', '445566', '--vs', 'club'], {home}), '7');
		const next = await start([], {home});
		expect(next.screen()).toMatch(/Game 2.*You +1.*Club +0/s);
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
	await shell.waitFor(/REVIEW.*Move 4: Yellow played column 5/s);
	shell.press(keys.escape);
	expect((await shell.exited).exitCode).toBe(0);
});
