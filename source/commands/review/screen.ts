import {openSync} from 'node:fs';
import {ReadStream} from 'node:tty';
import {freshSnapshot, twoHumans} from '../../match/match.js';
import {createTable} from '../../match/table.js';
import type {Game} from '../../rules/game.js';
import {canDrawFullScreen} from '../process/environment.js';
import {openStorage} from '../process/storage.js';
import type {ReviewOptions} from './command.js';
import {review} from './review.js';

/** When the game itself comes down a pipe, the keys still come from the terminal. */
function findKeyboard({input}: ReviewOptions): ReadStream | undefined {
	if (process.stdin.isTTY) return process.stdin;
	if (input !== '-') return undefined;
	try {
		return new ReadStream(openSync('/dev/tty', 'r'));
	} catch {
		return undefined;
	}
}

/** Reviews on the screen at a full terminal, and as text anywhere else. */
export function reviewWherePossible(options: ReviewOptions): Promise<number> {
	const keyboard = !options.json && canDrawFullScreen(options) ? findKeyboard(options) : undefined;
	if (!keyboard) return review(options);

	return review(options, async (game: Game): Promise<number> => {
		const {runFullScreen} = await import('../process/full-screen.js');
		const storage = openStorage();
		// The table stays untouched, and so unsaved, unless the player plays on.
		const table = createTable(freshSnapshot(twoHumans));
		return runFullScreen(
			{keyboard, table, storage, autosave: storage.autosave(table), review: game},
			options,
		);
	});
}
