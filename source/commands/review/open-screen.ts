import type {ReadStream} from 'node:tty';
import type {Played} from '../../coach/story.js';
import {freshSnapshot, twoHumans} from '../../match/match.js';
import {createTable} from '../../match/table.js';
import type {Storage} from '../../storage/storage.js';
import type {Presentation} from '../command-line/shared-flags.js';

type Subject = {
	readonly keyboard: ReadStream;
	readonly storage: Storage;
	readonly played: Played;
	readonly isAnalysis: boolean;
};

/** One screen serves both `review` and `analyse`. Returns the exit code. */
export async function openScreen(
	{keyboard, storage, played, isAnalysis}: Subject,
	presentation: Presentation,
): Promise<number> {
	const {runFullScreen} = await import('../process/full-screen.js');
	const {onReviewOf} = await import('../../ui/screens/review/opening.js');
	// The table stays untouched, and so unsaved, unless the player plays on.
	const table = createTable(freshSnapshot(twoHumans));
	const opening = onReviewOf(played, isAnalysis);
	return runFullScreen(
		{keyboard, table, storage, autosave: storage.autosave(table), opening},
		presentation,
	);
}
