import type {PastGame} from '../match/history.js';
import type {Match, Snapshot} from '../match/match.js';
import type {Table} from '../match/table.js';
import {isSameSnapshot} from './game-file.js';

/** Makes `snapshot` the last game, in place of `previous`. Undefined if that failed. */
export type SaveGame = (snapshot: Snapshot, previous: PastGame | undefined) => PastGame | undefined;

export type Autosave = {
	/** Makes the game on the table the last game, even if it has not changed. */
	saveNow(): void;
	/** Tries again whatever could not be saved. */
	retry(): void;
	/** Puts a saved game on the table, and carries on in its place. */
	resume(game: PastGame): void;
};

/** One game: how it stands, and how it stood when it was last saved. */
type Slot = {snapshot: Snapshot; saved: PastGame | undefined};

/** Saves before the table's later subscribers hear of a change, so nothing unsaved is shown. */
export function startAutosave(table: Table, save: SaveGame, resumed?: PastGame): Autosave {
	let seen: Match = table.getState();
	let onTable: Slot = {snapshot: seen, saved: resumed};
	let opening: PastGame | undefined;
	// Oldest first. A game that ends while the disk is full waits here through the rematch.
	const unsaved = new Set<Slot>();

	function retry(): void {
		for (const slot of unsaved) {
			const saved = save(slot.snapshot, slot.saved);
			if (!saved) return;
			slot.saved = saved;
			unsaved.delete(slot);
		}
	}

	function saveNow(): void {
		onTable.snapshot = table.getState();
		unsaved.add(onTable);
		retry();
	}

	table.subscribe((): void => {
		const before = seen;
		seen = table.getState();
		const isAnotherGame = seen.gameId !== before.gameId;
		if (isAnotherGame) onTable = {snapshot: seen, saved: opening};
		opening = undefined;
		if (isAnotherGame || !isSameSnapshot(seen, before)) saveNow();
	});

	return {
		saveNow,
		retry,
		resume(game: PastGame): void {
			opening = game;
			table.dispatch({type: 'open', snapshot: game});
		},
	};
}
