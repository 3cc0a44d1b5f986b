import type {ReadStream} from 'node:tty';
import type {Played} from '../../coach/story.js';
import {freshSnapshot, twoHumans} from '../../match/match.js';
import {createTable} from '../../match/table.js';
import {showAnalysis} from '../analyse/screen.js';
import {openStorage} from '../process/storage.js';
import type {ReviewOptions} from './command.js';
import {findKeyboard} from './keyboard.js';
import {boardMessage, review} from './review.js';

async function showReview(
	keyboard: ReadStream,
	played: Played,
	options: ReviewOptions,
): Promise<number> {
	const {runFullScreen} = await import('../process/full-screen.js');
	const storage = openStorage();
	// The table stays untouched, and so unsaved, unless the player plays on.
	const table = createTable(freshSnapshot(twoHumans));
	return runFullScreen(
		{keyboard, table, storage, autosave: storage.autosave(table), review: played.game},
		options,
	);
}

/** Reviews on the screen at a full terminal, and as text anywhere else. */
export function reviewWherePossible(options: ReviewOptions): Promise<number> {
	const keyboard = findKeyboard(options);
	if (!keyboard) return review(options);
	return review(options, {
		showReview: played => showReview(keyboard, played, options),
		showBoard: reading => showAnalysis({keyboard, reading, greeting: boardMessage}, options),
	});
}
