import {writeSync} from 'node:fs';
import {Writable} from 'node:stream';

/** Milliseconds between tries, while the terminal takes nothing. */
const retryDelay = {first: 1, longest: 100} as const;

/** After `su` the shell shares this setting, so it must be put back for Ctrl-Z. Node does at exit. */
export function setBlocking(isBlocking: boolean): void {
	const stdout = process.stdout as {_handle?: {setBlocking?: (isBlocking: boolean) => void}};
	stdout._handle?.setBlocking?.(isBlocking);
}

function writeAll(bytes: Buffer, done: (error?: Error) => void, delay: number): void {
	let written: number = 0;
	try {
		written = writeSync(process.stdout.fd, bytes);
	} catch (error) {
		if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') {
			done(error as Error);
			return;
		}
	}

	const next = written > 0 ? retryDelay.first : Math.min(2 * delay, retryDelay.longest);
	if (written === bytes.length) done();
	else setTimeout(writeAll, next, bytes.subarray(written), done, next);
}

/**
 * A way to the terminal that never holds up keys or signals. `process.stdout` waits for a slow
 * link, and where it cannot reopen the terminal, as after `su`, it spins if told not to wait.
 */
export function openTerminalOutput(): Writable {
	if (process.platform === 'win32') return process.stdout;
	setBlocking(false);
	return new Writable({
		write: (bytes: Buffer, _encoding, done): void => writeAll(bytes, done, retryDelay.first),
	});
}
