import {constants} from 'node:os';
import type {ReadStream} from 'node:tty';
import type {Size} from '../../terminal/frame-diff.js';
import {type FullScreen, openFullScreen} from '../../terminal/full-screen.js';
import {fatalSignals} from './signals.js';
import {openTerminalOutput, setBlocking} from './terminal-output.js';

export type Exit =
	| {readonly cause: 'quit'}
	| {readonly cause: 'signal'; readonly exitCode: number}
	| {readonly cause: 'crash'; readonly error: unknown};

export type OwnTerminal = {
	readonly screen: FullScreen;
	readonly end: (exit: Exit) => void;
	/** Resolves when the game has ended, in any way, and the terminal is as it was. */
	readonly restored: Promise<Exit>;
};

/** Milliseconds after a signal by which we are gone, even if the terminal takes no output. */
const signalDeadline: number = 5000;

/** Milliseconds for a stop signal to take hold. With no shell to return to, it never does. */
const stopDelay: number = 50;

/** Node 22.17 and 24.2 have the libuv that first passes on what a Windows terminal reports. */
export function getsKeysOnly(platform: string, libuv: string): boolean {
	return platform === 'win32' && libuv.localeCompare('1.51', 'en', {numeric: true}) < 0;
}

/** A serial line or a bare pty reports no size. */
function currentSize(): Size {
	return {columns: process.stdout.columns || 80, rows: process.stdout.rows || 24};
}

type Lifetime = {
	readonly hasEnded: () => boolean;
	/** Starts or stops catching the signals that end the game. */
	readonly catchSignals: (method: 'on' | 'off') => void;
};

function allowSuspending(screen: FullScreen, keyboard: ReadStream, lifetime: Lifetime): void {
	const {hasEnded, catchSignals} = lifetime;
	let isSuspended: boolean = false;

	function resume(): void {
		if (hasEnded()) return;
		// The shell has reset the mode, and Node would skip setting one that it thinks is set.
		keyboard.setRawMode(false).setRawMode(true);
		setBlocking(false);
		screen.reopen();
		// The window may have changed while we were stopped; this makes Node look.
		process.kill(process.pid, 'SIGWINCH');
	}

	async function suspend(): Promise<void> {
		if (isSuspended || hasEnded()) return;
		isSuspended = true;
		await screen.close();
		keyboard.setRawMode(false);
		setBlocking(true);
		process.off('SIGTSTP', suspend);
		// There is nothing to restore now, and tidying up from the background would stop us again.
		catchSignals('off');
		process.kill(0, 'SIGTSTP');
		setTimeout(() => {
			resume();
			process.on('SIGTSTP', suspend);
			catchSignals('on');
			isSuspended = false;
		}, stopDelay);
	}

	process.on('SIGTSTP', suspend);
	process.on('SIGCONT', () => isSuspended || resume());
	screen.onKey(key => key === 'ctrl-z' && suspend());
}

/** Takes over this process's terminal, and gives it back on every way out. */
export function takeTerminal(keyboard: ReadStream, allowsClicks: boolean): OwnTerminal {
	const output = openTerminalOutput();
	let hasEnded: boolean = false;
	let settle: (exit: Promise<Exit>) => void;
	const restored = new Promise<Exit>(resolve => {
		settle = resolve;
	});

	function end(exit: Exit): void {
		if (hasEnded) return;
		hasEnded = true;
		settle(
			screen.close().then(async () => {
				keyboard.setRawMode(false).pause();
				// Whatever is printed next must come after the way out of the alternate screen.
				await new Promise(done => output.write('', done));
				return exit;
			}),
		);
	}

	function endBy(signal: NodeJS.Signals): void {
		const exitCode = 128 + constants.signals[signal];
		setTimeout(() => process.exit(exitCode), signalDeadline).unref();
		end({cause: 'signal', exitCode});
	}

	function catchSignals(method: 'on' | 'off'): void {
		for (const signal of fatalSignals) process[method](signal, endBy);
	}

	catchSignals('on');
	process.on('uncaughtException', error => end({cause: 'crash', error}));
	// A terminal can go away without a hang-up signal.
	keyboard.on('end', () => endBy('SIGHUP')).on('error', () => endBy('SIGHUP'));
	output.on('error', () => endBy('SIGHUP'));

	keyboard.setRawMode(true);
	const screen = openFullScreen(output, currentSize(), {
		allowsClicks,
		isKeysOnly: getsKeysOnly(process.platform, process.versions.uv),
	});
	keyboard.on('data', screen.feed);
	process.stdout.on('resize', () => screen.resize(currentSize()));
	if (process.platform !== 'win32')
		allowSuspending(screen, keyboard, {hasEnded: () => hasEnded, catchSignals});
	return {screen, end, restored};
}
