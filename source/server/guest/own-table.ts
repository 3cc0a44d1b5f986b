import {randomUUID} from 'node:crypto';
import type {PastGame} from '../../match/history.js';
import {freshSnapshot, hasBegun, type Snapshot, twoHumans} from '../../match/match.js';
import {createTable, type Table} from '../../match/table.js';
import {startAutosave} from '../../storage/autosave.js';
import {isSamePlay} from '../../storage/game-file.js';
import type {Archive} from '../../ui/sitting.js';
import {entryOf, gameIn, withCurrent} from '../profiles/profile.js';
import type {Profiles} from '../profiles/profiles.js';
import type {Guest} from '../rooms/guest.js';

export type OwnTable = {
	readonly table: Table;
	readonly archive: Archive;
	/** With no snapshot, the last game. */
	open(snapshot?: Snapshot): void;
};

/** A guest's table for playing the computer, kept in their profile. */
export function createOwnTable(profiles: Profiles, guest: Guest, onOpen: () => void): OwnTable {
	const table = createTable(freshSnapshot(twoHumans));
	const profile = () => profiles.get(guest.person());
	const lines = new Map<string, readonly string[]>();

	function save(snapshot: Snapshot, previous: PastGame | undefined): PastGame | undefined {
		const stored = previous && pastGames().find(({id}) => id === previous.id);
		const isSame = previous && (!stored || isSamePlay(stored, previous));
		const entry = entryOf(isSame ? previous.id : randomUUID(), snapshot);
		profiles.change(guest.person(), before => withCurrent(before, entry));
		if (!previous) onOpen();
		return gameIn(entry);
	}

	function pastGames(): PastGame[] {
		const {current, past} = profile();
		return (current ? [current, ...past] : past)
			.flatMap(entry => gameIn(entry) ?? [])
			.filter(hasBegun);
	}

	const autosave = startAutosave(table, save);
	function resume(game: PastGame): void {
		autosave.resume(game);
		onOpen();
	}

	function lastGame(): PastGame | undefined {
		const {current} = profile();
		return current && gameIn(current);
	}

	const countHint = (): void =>
		void table.dispatch({type: 'hint', revision: table.getState().revision});
	const variations: Archive['variations'] = {
		get: key => lines.get(key),
		change: (key, change) => void lines.set(key, change(lines.get(key))),
	};
	return {
		table,
		archive: {pastGames, lastGame, countHint, variations, resume},
		open(snapshot?: Snapshot): void {
			const last = lastGame();
			if (snapshot) table.dispatch({type: 'open', snapshot});
			else if (last) resume(last);
		},
	};
}
