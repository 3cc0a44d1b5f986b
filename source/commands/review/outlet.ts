import {openSync} from 'node:fs';
import {ReadStream} from 'node:tty';
import type {Played} from '../../coach/story.js';
import {canDrawFullScreen} from '../process/environment.js';
import {wantsSpoken} from '../process/spoken.js';
import {openStorage, reportNotices} from '../process/storage.js';
import type {ReviewOptions} from './command.js';
import {isTyped} from './input.js';
import {openScreen} from './open-screen.js';

/** Where a review or an analysis goes. A screen returns the exit code. */
export type Outlet = 'json' | 'spoken' | 'text' | ((played: Played) => Promise<number>);

/** The game itself may come down a pipe, and the keys still from the terminal. */
function findKeyboard(options: ReviewOptions): ReadStream | undefined {
	if (!canDrawFullScreen(options) || isTyped(options.input)) return undefined;
	if (process.stdin.isTTY) return process.stdin;
	if (options.input !== '-') return undefined;
	try {
		return new ReadStream(openSync('/dev/tty', 'r'));
	} catch {
		return undefined;
	}
}

export function outletFor(options: ReviewOptions, isAnalysis: boolean): Outlet {
	if (options.json) return 'json';
	const storage = openStorage();
	const isSpoken = wantsSpoken(options, process.stdout.isTTY, storage);
	const keyboard = isSpoken ? undefined : findKeyboard(options);
	if (keyboard) return played => openScreen({keyboard, storage, played, isAnalysis}, options);
	reportNotices(storage);
	return isSpoken ? 'spoken' : 'text';
}
