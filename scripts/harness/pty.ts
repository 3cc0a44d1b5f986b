// Runs a command in a real pty.

import {createRequire} from 'node:module';
import {fileURLToPath} from 'node:url';
import {createHome, type Home} from './home.js';
import {openScreen, type Screen} from './screen.js';

export const cliPath: string = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** It is native code, so an install may lack it. */
export function loadPty(): typeof import('node-pty') {
	return createRequire(import.meta.url)('node-pty');
}

export const keys = {
	up: '\u001b[A',
	down: '\u001b[B',
	right: '\u001b[C',
	left: '\u001b[D',
	home: '\u001b[H',
	end: '\u001b[F',
	enter: '\r',
	/** Enter after Ctrl-L, so that it is not taken for a doubled one. */
	separateEnter: '\u000c\r',
	/** A bare Escape with a key straight after it would be that key with Alt. */
	escape: '\u001b[27u',
	ctrlC: '\u0003',
	ctrlD: '\u0004',
	ctrlZ: '\u001a',
} as const;

export type PtyOptions = {
	/** The program and its first arguments. By default, the built game. */
	command?: readonly string[];
	columns?: number;
	rows?: number;
	/** Added to the home's environment. Undefined removes a variable. */
	env?: Record<string, string | undefined>;
	/** By default a new one, which `close` removes. */
	home?: Home;
	cwd?: string;
};

type Ending = {exitCode: number; signal?: number};

export type Pty = Screen & {
	readonly pid: number;
	readonly home: Home;
	/** Resolves once the command has ended and all that it wrote is on the screen. */
	readonly exited: Promise<Ending>;
	/** Sends all the keys in one chunk. */
	press(...keys: readonly string[]): void;
	resize(columns: number, rows: number): void;
	kill(signal?: string): void;
	close(): Promise<void>;
};

export function startPty(args: readonly string[] = [], options: PtyOptions = {}): Pty {
	const {command = [process.execPath, cliPath], columns = 80, rows = 24} = options;
	const home = options.home ?? createHome();
	const env = Object.fromEntries(
		Object.entries({...home.env, TERM: 'xterm-256color', ...options.env}).filter(
			([, value]) => value !== undefined,
		),
	);
	const [program = '', ...firstArgs] = command;
	const [shown, feed] = openScreen(columns, rows);
	const cwd = options.cwd ?? home.path;
	const child = loadPty().spawn(program, [...firstArgs, ...args], {cols: columns, rows, env, cwd});
	let isRunning: boolean = true;

	function press(...pressed: readonly string[]): void {
		if (isRunning) child.write(pressed.join(''));
	}

	shown.terminal.onData(answer => press(answer));
	child.onData(feed.write);
	const exited = new Promise<Ending>(resolve => {
		child.onExit(ending => {
			isRunning = false;
			resolve(feed.end().then(() => ending));
		});
	});

	function kill(signal: string = 'SIGKILL'): void {
		if (isRunning) child.kill(signal);
		// An answer to a last query would be written to a closed pty.
		if (signal === 'SIGKILL') isRunning = false;
	}

	return Object.assign(shown, {
		...{pid: child.pid, home, exited, press, kill},
		resize(newColumns: number, newRows: number): void {
			feed.resize(newColumns, newRows);
			child.resize(newColumns, newRows);
		},
		async close(): Promise<void> {
			kill();
			await exited;
			if (!options.home) home.remove();
		},
	});
}
