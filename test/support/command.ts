// The built command, for tests: whatever these start or make is cleared away after the test.
import {spawnSync} from 'node:child_process';
import {onTestFinished} from 'vitest';
import {createHome, type Home} from '../../scripts/harness/home.js';
import {cliPath, loadPty, type PtyOptions, startPty} from '../../scripts/harness/pty.js';
import {needs, needsTerminal} from './programs.js';

export function temporaryHome() {
	const home = createHome();
	onTestFinished(home.remove);
	return home;
}

/** At a terminal. */
export function launch(args: readonly string[] = [], options: PtyOptions = {}) {
	needsTerminal();
	needs(options.command?.[0] ?? '');
	const game = startPty(args, options);
	onTestFinished(game.close);
	return game;
}

/** At a terminal that never answers, for a test that reads the bytes itself. */
export function spawnAtTerminal(program: string, args: string[], options) {
	needsTerminal();
	return loadPty().spawn(program, args, options);
}

type RunOptions = {input?: string | Uint8Array; home?: Home; env?: NodeJS.ProcessEnv};

/** In a pipe, to its end. */
export function run(
	args: readonly string[],
	{input = '', home = temporaryHome(), env}: RunOptions = {},
) {
	const {status, stdout, stderr} = spawnSync(process.execPath, [cliPath, ...args], {
		input,
		cwd: home.path,
		env: {...home.env, ...env},
		encoding: 'utf8',
		timeout: 60_000,
	});
	return {status, stdout, stderr};
}
