import type {PastGame} from '../match/history.js';
import type {Match} from '../match/match.js';
import type {Table} from '../match/table.js';
import {isSameProgress} from './game-file.js';
import type {SavedGames} from './saved-games.js';

export type Autosave = {
	/** Makes the game on the table the last game, even if it has not changed. */
	saveNow(): void;
	/** Puts a saved game on the table, and carries on in its place. */
	resume(game: PastGame): void;
};

/** One game, under whatever name it was last saved. */
type Slot = {saved: PastGame | undefined};

/** Saves before the table's later subscribers hear of a change, so nothing unsaved is shown. */
export function startAutosave(
	table: Table,
	save: SavedGames['save'],
	resumed?: PastGame,
): Autosave {
	// A list of games may be older than the last save, and name this game as it was.
	const slotsById = new Map<string, Slot>();
	let slot: Slot = slotFor(resumed);
	let opening: Slot | undefined;
	let seen: Match = table.getState();

	function slotFor(saved: PastGame | undefined): Slot {
		if (!saved) return {saved};
		const found = slotsById.get(saved.id) ?? {saved};
		slotsById.set(saved.id, found);
		return found;
	}

	function saveNow(): void {
		slot.saved = save(table.getState(), slot.saved) ?? slot.saved;
		if (slot.saved) slotsById.set(slot.saved.id, slot);
	}

	table.subscribe((): void => {
		const before = seen;
		seen = table.getState();
		const isAnotherGame = seen.gameId !== before.gameId;
		if (isAnotherGame) slot = opening ?? slotFor(undefined);
		opening = undefined;
		if (isAnotherGame || !isSameProgress(seen, before)) saveNow();
	});

	return {
		saveNow,
		resume(game: PastGame): void {
			opening = slotFor(game);
			table.dispatch({type: 'open', progress: opening.saved ?? game});
		},
	};
}
