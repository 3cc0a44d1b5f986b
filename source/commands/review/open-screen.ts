import type {ReadStream} from 'node:tty';
import type {Played} from '../../coach/story.js';
import {freshSnapshot, twoHumans} from '../../match/match.js';
import {createTable} from '../../match/table.js';
import type {Presentation} from '../command-line/shared-flags.js';
import {openStorage} from '../process/storage.js';

type Subject = {
	readonly keyboard: ReadStream;
	readonly played: Played;
	readonly isAnalysis: boolean;
};

/** One screen serves both `review` and `analyse`. Returns the exit code. */
export async function openScreen(
	{keyboard, played, isAnalysis}: Subject,
	presentation: Presentation,
): Promise<number> {
	const {runFullScreen} = await import('../process/full-screen.js');
	const {onReviewOf} = await import('../../ui/screens/review/opening.js');
	const storage = openStorage();
	// The table stays untouched, and so unsaved, unless the player plays on.
	const table = createTable(freshSnapshot(twoHumans));
	const {game, setUp, forfeit} = played;
	const opening = onReviewOf({game, setUp, forfeit}, isAnalysis);
	return runFullScreen(
		{keyboard, table, storage, autosave: storage.autosave(table), opening},
		presentation,
	);
}
