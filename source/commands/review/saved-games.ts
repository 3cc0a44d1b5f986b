import type {PastGame} from '../../match/history.js';
import {newestOf} from '../../match/read-history.js';
import {countSeenBoard} from '../../match/seen-board.js';
import type {Game} from '../../rules/game.js';
import type {Storage} from '../../storage/storage.js';
import {CommandError} from '../process/output.js';
import {reportNotices} from '../process/storage.js';

/** Reading so many takes some milliseconds, and nobody is still playing an older one. */
const mostCompared: number = 200;

export function lastPlayedGame(storage: Storage): PastGame {
	// Setting a board up is not playing.
	for (const past of storage.pastGames())
		if (past.game.moves.length > (past.setUp ?? 0)) return past;
	reportNotices(storage);
	throw new CommandError(
		'There is no saved game to review. Play one, or give its moves, a file, or - for stdin.',
	);
}

/** If the game that is about to be judged is a saved one that is unfinished, that is a hint. */
export function countIfInPlay(storage: Storage, seen: Game): void {
	if (seen.outcome === 'open')
		countSeenBoard(storage, seen, newestOf(storage.pastGames(), mostCompared));
}
