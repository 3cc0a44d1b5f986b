import type {History, LastGame, PastGame} from '../match/history.js';
import {
	freshSnapshot,
	gameNumberOf,
	hasBegun,
	isNewGame,
	type Match,
	type Snapshot,
} from '../match/match.js';
import type {Table} from '../match/table.js';
import {carryVariations, type VariationStore} from '../study/kept-variations.js';
import {isSameSnapshot} from './game-file.js';

/** Makes `snapshot` the last game, in place of `previous`. Undefined if that failed. */
export type SaveGame = (snapshot: Snapshot, previous: PastGame | undefined) => PastGame | undefined;

export type Autosave = LastGame & {
	/** Makes the game on the table the last game, even if it has not changed. */
	saveNow(): void;
	/** Tries again whatever could not be saved. */
	retry(): void;
	/** Puts a saved game on the table, and carries on in its place. */
	resume(game: PastGame): void;
};

type Saves = Pick<History, 'pastGames'> & {
	readonly save: SaveGame;
	readonly variations: VariationStore;
};

/** One game: how it stands, and how it stood when it was last saved. */
type Slot = {snapshot: Snapshot; saved: PastGame | undefined};

/** Saves before the table's later subscribers hear of a change, so nothing unsaved is shown. */
export function startAutosave(
	table: Table,
	{save, pastGames, variations}: Saves,
	resumed?: PastGame,
): Autosave {
	let seen: Match = table.getState();
	let onTable: Slot = {snapshot: seen, saved: resumed};
	let opening: Slot | undefined;
	/** The game that the one on the table took the place of, if that was in this sitting. */
	let left: Slot | undefined;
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
		// The game that is saved last is the one that the next start finds.
		unsaved.delete(onTable);
		unsaved.add(onTable);
		retry();
	}

	table.subscribe((): void => {
		const before = seen;
		seen = table.getState();
		const isAnotherGame = seen.gameId !== before.gameId;
		if (isAnotherGame) {
			if (opening) left = undefined;
			else if (hasBegun(before)) left = onTable;
			onTable = opening ?? {snapshot: seen, saved: undefined};
		}

		opening = undefined;
		if (!isAnotherGame) carryVariations(variations, before, seen);
		if (isAnotherGame || !isSameSnapshot(seen, before)) saveNow();
	});

	function open(slot: Slot): void {
		opening = slot;
		table.dispatch({type: 'open', snapshot: slot.snapshot});
	}

	function findLast(): Slot | undefined {
		for (const game of pastGames()) {
			if (game.id !== onTable.saved?.id && !game.ownColour) return {snapshot: game, saved: game};
		}

		return undefined;
	}

	/** An empty board is no part of the history, and goes when another game is saved. */
	function discard(slot: Slot): void {
		slot.snapshot = freshSnapshot(slot.snapshot.seats);
		if (slot.saved && hasBegun(slot.saved)) unsaved.add(slot);
		else unsaved.delete(slot);
	}

	return {
		saveNow,
		retry,
		resume: (game: PastGame): void => open({snapshot: game, saved: game}),
		hasLastGame: (): boolean => left !== undefined || gameNumberOf(seen) > 1,
		bringBack(): boolean {
			const last = isNewGame(seen) ? (left ?? findLast()) : undefined;
			if (!last) return false;
			discard(onTable);
			open(last);
			return true;
		},
	};
}
