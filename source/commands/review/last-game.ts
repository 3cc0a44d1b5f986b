import type {PastGame} from '../../match/history.js';
import {CommandError} from '../process/output.js';
import {openStorage, reportNotices} from '../process/storage.js';

/** Setting a board up is not playing. */
function wasPlayed({game, setUp = 0}: PastGame): boolean {
	return game.moves.length > setUp;
}

export function lastPlayedGame(): PastGame {
	const storage = openStorage();
	const last = storage.lastGame();
	const found = last && wasPlayed(last) ? last : storage.pastGames().find(wasPlayed);
	reportNotices(storage);
	if (found) return found;
	throw new CommandError(
		'There is no saved game to review. Play one, or give its moves, a file, or - for stdin.',
	);
}
