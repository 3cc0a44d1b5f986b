// Runs a command in a real pty, and reads its screen as a terminal would draw it.
// Scripts use this too, so it knows nothing of the test runner: see `launch` in command.ts.
import {fileURLToPath} from 'node:url';
import xterm from '@xterm/headless';
import pty from 'node-pty';
import {createHome, type Home} from './home.js';
import {type Condition, holds, textOf} from './screen.js';

export const cliPath = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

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

export type Pty = ReturnType<typeof startPty>;

export function startPty(args: readonly string[] = [], options: PtyOptions = {}) {
	const {command = [process.execPath, cliPath], columns = 80, rows = 24} = options;
	const home = options.home ?? createHome();
	const env = Object.fromEntries(
		Object.entries({...home.env, TERM: 'xterm-256color', ...options.env}).filter(
			([, value]) => value !== undefined,
		),
	);
	const [program = '', ...firstArgs] = command;
	const size = {cols: columns, rows};
	const terminal = new xterm.Terminal({...size, allowProposedApi: true});
	const child = pty.spawn(program, [...firstArgs, ...args], {
		...size,
		env,
		cwd: options.cwd ?? home.path,
	});

	const watchers = new Set<() => void>();
	let output = '';
	let isRunning = true;
	let hasEnded = false;

	function notify(): void {
		for (const watcher of [...watchers]) watcher();
	}

	terminal.onData(answer => isRunning && child.write(answer));
	child.onData(text => {
		output += text;
		terminal.write(text, notify);
	});

	const exited = new Promise<{exitCode: number; signal?: number}>(resolve => {
		child.onExit(ending => {
			isRunning = false;
			terminal.write('', () => {
				hasEnded = true;
				notify();
				resolve(ending);
			});
		});
	});

	const screen = (): string => textOf(terminal);

	/** Resolves with the first whole frame that meets the condition. */
	function waitFor(condition: Condition, timeoutMs = 30_000): Promise<string> {
		return new Promise((resolve, reject) => {
			const timer = setTimeout(() => settle('Timed out'), timeoutMs);

			function settle(failure?: string): void {
				clearTimeout(timer);
				watchers.delete(check);
				if (failure) reject(new Error(`${failure} waiting for ${condition}:\n${screen()}`));
				else resolve(screen());
			}

			function check(): void {
				if (!terminal.modes.synchronizedOutputMode && holds(condition, screen())) settle();
				else if (hasEnded) settle('The command ended while');
			}

			watchers.add(check);
			check();
		});
	}

	function kill(signal = 'SIGKILL'): void {
		if (isRunning) child.kill(signal);
		// An answer to a last query would be written to a closed pty.
		if (signal === 'SIGKILL') isRunning = false;
	}

	return {
		pid: child.pid,
		home,
		/** For colours, modes and scrollback. */
		terminal,
		/** Resolves once the command has ended and all that it wrote is on the screen. */
		exited,
		/** Every byte so far. */
		get output(): string {
			return output;
		},
		screen,
		waitFor,
		kill,
		/** Sends all the keys in one chunk. */
		press(...pressed: readonly string[]): void {
			if (isRunning) child.write(pressed.join(''));
		},
		resize(newColumns: number, newRows: number): void {
			terminal.resize(newColumns, newRows);
			child.resize(newColumns, newRows);
		},
		async close(): Promise<void> {
			kill();
			await exited;
			if (!options.home) home.remove();
		},
	};
}
