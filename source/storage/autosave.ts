import type {PastGame} from '../match/history.js';
import type {Match} from '../match/match.js';
import type {Table} from '../match/table.js';
import {isSameSnapshot} from './game-file.js';
import type {SavedGames} from './saved-games.js';

export type Autosave = {
	/** Makes the game on the table the last game, even if it has not changed. */
	saveNow(): void;
	/** Puts a saved game on the table, and carries on in its place. */
	resume(game: PastGame): void;
};

/** Saves before the table's later subscribers hear of a change, so nothing unsaved is shown. */
export function startAutosave(
	table: Table,
	save: SavedGames['save'],
	resumed?: PastGame,
): Autosave {
	let saved: PastGame | undefined = resumed;
	let opening: PastGame | undefined;
	let seen: Match = table.getState();

	function saveNow(): void {
		saved = save(table.getState(), saved) ?? saved;
	}

	table.subscribe((): void => {
		const before = seen;
		seen = table.getState();
		const isAnotherGame = seen.gameId !== before.gameId;
		if (isAnotherGame) saved = opening;
		opening = undefined;
		if (isAnotherGame || !isSameSnapshot(seen, before)) saveNow();
	});

	return {
		saveNow,
		resume(game: PastGame): void {
			opening = game;
			table.dispatch({type: 'open', snapshot: game});
		},
	};
}
