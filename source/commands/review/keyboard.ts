import {openSync} from 'node:fs';
import {ReadStream} from 'node:tty';
import {canDrawFullScreen} from '../process/environment.js';
import type {ReviewOptions} from './command.js';

/** The keys for a screen, if one is to be shown. The game itself may come down a pipe. */
export function findKeyboard(options: ReviewOptions): ReadStream | undefined {
	if (options.json || !canDrawFullScreen(options)) return undefined;
	if (process.stdin.isTTY) return process.stdin;
	if (options.input !== '-') return undefined;
	try {
		return new ReadStream(openSync('/dev/tty', 'r'));
	} catch {
		return undefined;
	}
}
