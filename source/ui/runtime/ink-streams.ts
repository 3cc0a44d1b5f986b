import {EventEmitter} from 'node:events';
import {parseFrame} from '../../terminal/frame.js';
import type {FullScreen} from '../../terminal/full-screen.js';
import {type Key, sequenceOf} from '../../terminal/keys.js';

export type InkStreams = {
	readonly stdin: NodeJS.ReadStream;
	readonly stdout: NodeJS.WriteStream;
	/** Runs Ink's handlers for one key before it returns. */
	press(key: Key): void;
};

/** Ink holds a bare Escape back for a tick, but takes the kitty protocol's spelling at once. */
const unambiguousEscape: string = '\u001b[27u';

function ignore(): void {}

/** Ink never touches the terminal: it reads one known key at a time, and writes whole frames. */
export function createInkStreams(screen: FullScreen): InkStreams {
	const unread: string[] = [];
	const stdin = Object.assign(new EventEmitter(), {
		isTTY: true,
		read: (): string | null => unread.shift() ?? null,
		setEncoding: ignore,
		setRawMode: ignore,
		ref: ignore,
		unref: ignore,
	});
	const stdout = {
		get columns(): number {
			return screen.size().columns;
		},
		// With the swap that is named "frames as cells", Ink calls this one.
		showFrame: screen.show,
		write: (text: string): void => screen.show(parseFrame(text)),
		on: ignore,
		off: ignore,
	};

	return {
		stdin: stdin as unknown as NodeJS.ReadStream,
		stdout: stdout as unknown as NodeJS.WriteStream,
		press(key: Key): void {
			unread.push(key === 'escape' ? unambiguousEscape : sequenceOf(key));
			stdin.emit('readable');
			unread.length = 0;
		},
	};
}
