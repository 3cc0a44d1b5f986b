import {historyAsJson, historyAsText} from '../../match/history-report.js';
import {exitCodes, print} from '../process/output.js';
import {openStorage, reportNotices} from '../process/storage.js';

/** Prints the saved games, newest first, and the record against each level. */
export async function history({json}: {readonly json: boolean}): Promise<number> {
	const storage = openStorage();
	const games = [...storage.pastGames()];
	reportNotices(storage);
	if (json) await print(historyAsJson(games));
	else
		await print(
			games.length > 0 ? historyAsText(games) : 'No games yet. Run connect-four to play one.\n',
		);
	return exitCodes.done;
}
