// The built command under `ulimit -v`, as on a shared shell host.
import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {root} from '../../scripts/bundle.js';
import {cliPath, keys} from '../../scripts/harness/pty.js';
import {openSsh} from '../server/openssh.js';
import {launch, temporaryHome} from '../support/command.js';
import {needs} from '../support/programs.js';

const game = `"${process.execPath}" "${cliPath}"`;
const limited = (args, limit = 4_000_000) => ['-c', `ulimit -v ${limit}; exec ${game} ${args}`];
const start = (args, limit?) => launch(limited(args, limit), {command: ['bash']});

function run(args, limit?) {
	needs('bash');
	const {env} = temporaryHome();
	const {status, stdout, stderr} = spawnSync('bash', limited(args, limit), {env, encoding: 'utf8'});
	return {status, stdout, stderr};
}

/** The process that plays: on a Node that cannot replace itself, the child of the one started. */
function playerOf(pid) {
	return Number(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')) || pid;
}

function stateOf(pid) {
	const status = `/proc/${pid}/status`;
	return existsSync(status) ? /State:\s+(.)/.exec(readFileSync(status, 'utf8'))[1] : 'gone';
}

/** What a Node that has just started has reserved, which differs between its versions. */
function bareNodeSize() {
	const script = `/VmSize:\\s+(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]`;
	const env = {MALLOC_ARENA_MAX: '1'};
	return Number(spawnSync(process.execPath, ['-p', script], {env}).stdout);
}

describe.runIf(process.platform === 'linux')('under ulimit -v', () => {
	test.each([2_500_000, 4_000_000, 16_000_000])('%i, the computer plays', async limit => {
		const player = start('--vs perfect', limit);
		await player.waitFor('Red to move');
		player.press('4');
		await player.waitFor(/1\. 4 +\d/);
		player.press('q');
		expect(await player.exited).toMatchObject({exitCode: 0, signal: 0});
	});

	test('input, output and exit codes are those of the command', () => {
		expect(run('solve <<< 4453')).toEqual({status: 0, stdout: '4453 -2\n', stderr: ''});
		expect(run('solve 8').status).toBe(1);
		expect(run('--nonsense').status).toBe(2);
	});

	test.each(['<(echo 4455667)', '/dev/fd/3 3< <(echo 4455667)'])('review reads %s', file => {
		expect(JSON.parse(run(`review --json ${file}`).stdout).decisive).toBe(4);
	});

	test('a guest plays, and Ctrl-C stops the server cleanly', async () => {
		const server = start('serve --port 0');
		const [, port] = /127\.0\.0\.1:(\d+)/.exec(await server.waitFor('may play'));
		const guest = openSsh(Number(port)).open(['-t', 'ann@127.0.0.1', 'new']);
		await guest.waitFor(/join \w+/);
		server.press(keys.ctrlC);
		await guest.waitFor('The server has stopped.');
		expect(await server.exited).toMatchObject({exitCode: 0, signal: 0});
	});

	test.each([
		['SIGHUP', 129],
		['SIGTERM', 143],
		['SIGUSR2', 140],
	])('%s gives the terminal back, and exit code %i', async (signal, exitCode) => {
		const player = start('');
		await player.waitFor('Red to move');
		player.kill(signal);
		expect(await player.exited).toMatchObject({exitCode, signal: 0});
		expect(player.terminal.buffer.active.type).toBe('normal');
	});

	test('a command that a signal kills is seen to be killed by it', async () => {
		const solver = start('solve');
		solver.press('4453\r');
		await solver.waitFor('4453 -2');
		solver.kill('SIGTERM');
		expect((await solver.exited).signal).toBe(15);
	});

	test('SIGKILL leaves no server behind', async () => {
		// With its output in a pipe, a server outlives a hang-up.
		const server = start('serve --port 0 &> >(cat)');
		await server.waitFor('may play');
		const children = readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, 'utf8');
		const pids = [server.pid, ...children.split(' ').filter(Boolean)];
		server.kill('SIGKILL');
		await expect.poll(() => pids.map(stateOf).filter(state => !/gone|Z/.test(state))).toEqual([]);
	});

	test.each([
		['Ctrl-Z', shell => shell.press(keys.ctrlZ)],
		['SIGTSTP', (_, job) => process.kill(job, 'SIGTSTP')],
		['SIGTSTP to the whole job', (_, job) => process.kill(-job, 'SIGTSTP')],
	])('%s gives the shell back each time, and fg goes on', async (_, suspend) => {
		const shell = launch(['--norc'], {command: ['bash'], env: {PS1: 'prompt>'}});
		shell.press(`ulimit -v 4000000; ${game} --no-animation\r`);
		await shell.waitFor('Red to move');
		const job = playerOf(shell.pid);
		for (const next of ['Yellow', 'Red']) {
			suspend(shell, job);
			await shell.waitFor(/Stopped[^>]*prompt>\s*$/);
			expect(shell.terminal.buffer.active.type).toBe('normal');
			expect(stateOf(playerOf(job))).toBe('T');
			shell.press('fg\r');
			await shell.waitFor('to move');
			shell.press('4');
			await shell.waitFor(`${next} to move`);
		}
	});

	test("the build's tools have room for WebAssembly", () => {
		const {path, env} = temporaryHome();
		const script = `import {fitAddressLimit} from '${join(root, 'scripts/fit-address-limit.js')}';
			await fitAddressLimit();
			console.log(new WebAssembly.Memory({initial: 1}).buffer.byteLength);`;
		writeFileSync(join(path, 'tool.mjs'), script);
		const command = ['-c', `ulimit -v 4000000; "${process.execPath}" tool.mjs`];
		const result = spawnSync('bash', command, {cwd: path, env, encoding: 'utf8'});
		expect(result).toMatchObject({status: 0, stdout: '65536\n'});
	});

	test('with no room for the engine, it says so, and two people can still play', async () => {
		const limit = bareNodeSize() + 600_000;
		expect(run('solve 4453', limit)).toEqual({
			status: 1,
			stdout: '',
			stderr: `connect-four: The engine needs more memory than ulimit -v ${limit} allows; 2500000 is enough.\n`,
		});
		const players = start('--moves 445566', limit);
		await players.waitFor('Red to move');
		players.press('7');
		await players.waitFor('Red wins');
	});
});
