import {randomUUID} from 'node:crypto';
import type {PastGame} from '../../match/history.js';
import {freshSnapshot, type Snapshot, twoHumans} from '../../match/match.js';
import {createTable, type Table} from '../../match/table.js';
import {isSameSnapshot} from '../../storage/game-file.js';
import type {Archive} from '../../ui/sitting.js';
import {entryOf, gameIn, hasBegun, withCurrent} from '../profiles/profile.js';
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
	let seen = table.getState();
	let id: string = randomUUID();
	let resumedId: string | undefined;

	/** Another connection with this key has gone on from the game, so each now has its own. */
	function hasMovedOn(before: Snapshot): boolean {
		const {current, past} = profiles.get(guest.person());
		const entry = [current, ...past].find(each => each?.id === id);
		const stored = entry && gameIn(entry);
		return stored !== undefined && !isSameSnapshot(stored, before);
	}

	table.subscribe(() => {
		const [before, match] = [seen, table.getState()];
		const isAnotherGame = match.gameId !== before.gameId;
		seen = match;
		if (isAnotherGame) id = resumedId ?? randomUUID();
		else if (isSameSnapshot(match, before)) return;
		else if (hasMovedOn(before)) id = randomUUID();
		resumedId = undefined;
		profiles.change(guest.person(), profile => withCurrent(profile, entryOf(id, match)));
		if (isAnotherGame) onOpen();
	});

	function resume(game: PastGame): void {
		resumedId = game.id;
		table.dispatch({type: 'open', snapshot: game});
	}

	function pastGames(): PastGame[] {
		const {current, past} = profiles.get(guest.person());
		return (current ? [current, ...past] : past)
			.flatMap(entry => gameIn(entry) ?? [])
			.filter(hasBegun)
			.sort((a, b) => b.playedAt.getTime() - a.playedAt.getTime());
	}

	/** A game against another guest is not one to go on with alone. */
	function mayGoOn(game: PastGame): boolean {
		return !profiles.get(guest.person()).past.some(entry => entry.id === game.id && entry.against);
	}

	return {
		table,
		archive: {pastGames, resume, mayGoOn},
		open(snapshot?: Snapshot): void {
			const {current} = profiles.get(guest.person());
			const last = current && gameIn(current);
			if (snapshot) table.dispatch({type: 'open', snapshot});
			else if (last) resume(last);
		},
	};
}
