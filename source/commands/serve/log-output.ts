import {write} from 'node:fs';
import {setTimeout as wait} from 'node:timers/promises';
import {promisify} from 'node:util';
import {count} from '../../text/words.js';
import {setBlocking} from '../process/terminal-output.js';

export type LogOutput = {
	/** Nothing goes out before this heading. */
	begin(heading: string): void;
	/** Never waits. */
	write(line: string): void;
	/** Waits for what is queued, but not for long. */
	flush(): Promise<void>;
};

/** Takes as many of the bytes as it can, and says how many that was. */
export type Sink = (bytes: Buffer) => Promise<number>;

const mostQueued: number = 1024 * 1024;
const retryMs: number = 100;
const flushMs: number = 500;

async function writeAll(sink: Sink, text: string): Promise<void> {
	let rest = Buffer.from(text);
	while (rest.length > 0) {
		try {
			rest = rest.subarray(await sink(rest));
		} catch (error) {
			// With any other error, nobody is there to read it.
			if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
			await wait(retryMs);
		}
	}
}

/** Queues lines for a reader who may have stalled. Those over a megabyte are dropped, and counted. */
export function queuedOutput(sink: Sink): LogOutput {
	let queued: string = '';
	let dropped: number = 0;
	let hasBegun: boolean = false;
	let writing: Promise<void> | undefined;

	async function drain(): Promise<void> {
		while (queued !== '') {
			const gap = dropped > 0 ? `${count(dropped, 'line')} dropped: the log was not read\n` : '';
			const text = queued + gap;
			queued = '';
			dropped = 0;
			await writeAll(sink, text);
		}

		writing = undefined;
	}

	return {
		begin(heading: string): void {
			hasBegun = true;
			queued = heading + queued;
			writing ??= drain();
		},
		write(line: string): void {
			if (queued.length < mostQueued) queued += line;
			else dropped++;
			if (hasBegun) writing ??= drain();
		},
		flush: (): Promise<void> => Promise.race([writing, wait(flushMs)]),
	};
}

/** `process.stdout` would stop the whole server for a slow disk, or for Ctrl-S in its terminal. */
export function openLogOutput(): LogOutput {
	// A thread that was stuck in a write would keep the process from exiting.
	setBlocking(false);
	const writeTo = promisify(write);
	return queuedOutput(async bytes => (await writeTo(process.stdout.fd, bytes)).bytesWritten);
}
