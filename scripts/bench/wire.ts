// A pty that counts and times bytes, and can pretend to be a slow link.

import {setTimeout as wait} from 'node:timers/promises';
import {createHome} from '../harness/home.js';
import {loadPty} from '../harness/pty.js';

export type Traffic = {
	readonly bytes: number;
	/** From the start of the wait until its last byte has crossed the link. */
	readonly ms: number;
};

export type Wire = {
	readonly pid: number;
	press(keys: string): void;
	/** Waits until `text` has been written, or with none until the program ends, and returns the milliseconds since the program began. */
	timeUntil(text?: string): Promise<number>;
	/** Presses keys, and waits until nothing more has come for `quietMs`. */
	exchange(keys: string, quietMs: number): Promise<Traffic>;
	/** Presses keys, and waits only for the first bytes in reply. */
	poke(keys: string): Promise<void>;
	close(): Promise<void>;
};

type Options = {readonly bytesPerSecond?: number; readonly env?: Record<string, string>};

const statusQuery: string = '\u001b[5n';
const statusAnswer: string = '\u001b[0n';

export function openWire(nodeArguments: readonly string[], options: Options = {}): Wire {
	const home = createHome();
	const env = {HOME: home.path, TERM: 'xterm-256color', COLORTERM: 'truecolor', ...options.env};
	const startedAt = performance.now();
	const child = loadPty().spawn(process.execPath, [...nodeArguments], {cols: 80, rows: 24, env});
	const exited = new Promise(resolve => child.onExit(resolve));
	const msPerByte = 1000 / (options.bytesPerSecond ?? Number.POSITIVE_INFINITY);
	let bytes: number = 0;
	let writtenAt: number = startedAt;
	let deliveredAt: number = startedAt;
	let isOpen: boolean = true;

	child.onData(text => {
		const length = Buffer.byteLength(text);
		bytes += length;
		writtenAt = performance.now();
		deliveredAt = Math.max(deliveredAt, writtenAt) + length * msPerByte;
		const answers = statusAnswer.repeat(text.split(statusQuery).length - 1);
		if (answers) setTimeout(() => isOpen && child.write(answers), deliveredAt - writtenAt).unref();
	});

	function until(hasCome: (received: string) => boolean): Promise<void> {
		return new Promise(resolve => {
			let received: string = '';
			const listener = child.onData(text => {
				received += text;
				if (!hasCome(received)) return;
				listener.dispose();
				resolve();
			});
		});
	}

	return {
		pid: child.pid,
		press: (keys: string): void => child.write(keys),
		async timeUntil(text?: string): Promise<number> {
			await (text === undefined ? exited : until(received => received.includes(text)));
			return performance.now() - startedAt;
		},
		async exchange(keys: string, quietMs: number): Promise<Traffic> {
			const [bytesBefore, began] = [bytes, performance.now()];
			child.write(keys);
			do await wait(quietMs);
			while (performance.now() - writtenAt < quietMs);
			return {bytes: bytes - bytesBefore, ms: Math.max(0, deliveredAt - began)};
		},
		async poke(keys: string): Promise<void> {
			child.write(keys);
			// A key that undoes one not yet drawn gets no reply.
			await Promise.race([until(() => true), wait(100)]);
		},
		async close(): Promise<void> {
			isOpen = false;
			child.kill('SIGKILL');
			await exited;
			home.remove();
		},
	};
}
