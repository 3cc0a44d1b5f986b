import {openSync} from 'node:fs';
import {ReadStream} from 'node:tty';
import type {Played} from '../../coach/story.js';
import {freshSnapshot, twoHumans} from '../../match/match.js';
import type {Moves} from '../../rules/game.js';
import type {Storage} from '../../storage/storage.js';
import {canDrawFullScreen} from '../process/environment.js';
import {wantsSpoken} from '../process/spoken.js';
import {reportNotices} from '../process/storage.js';
import {isTyped} from './input.js';
import type {ReviewOptions} from './options.js';

/** Where a review or an analysis goes. A screen returns the exit code. */
export type Outlet =
	| 'json'
	| 'spoken'
	| 'text'
	| ((played: Played & {readonly variations?: readonly Moves[] | undefined}) => Promise<number>);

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

export function outletFor(options: ReviewOptions, storage: Storage, isAnalysis: boolean): Outlet {
	const isSpoken = !options.json && wantsSpoken(options, process.stdout.isTTY, storage);
	const keyboard = options.json || isSpoken ? undefined : findKeyboard(options);
	if (!keyboard) {
		reportNotices(storage);
		return options.json ? 'json' : isSpoken ? 'spoken' : 'text';
	}

	return async game => {
		const {runAside} = await import('../process/full-screen.js');
		const {variations, ...read} = game;
		const played = {...freshSnapshot(twoHumans, read.game), ...read};
		return runAside(
			{keyboard, storage, first: ['first-review', {played, variations, isAnalysis}]},
			options,
		);
	};
}
