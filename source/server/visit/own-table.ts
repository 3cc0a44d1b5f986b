import {randomUUID} from 'node:crypto';
import type {PastGame} from '../../match/history.js';
import {freshSnapshot, hasBegun, type Snapshot, twoHumans, withAids} from '../../match/match.js';
import {createTable, type Table} from '../../match/table.js';
import {startAutosave} from '../../storage/autosave.js';
import {isSamePlay} from '../../storage/game-file.js';
import type {VariationStore} from '../../study/kept-variations.js';
import type {Archive} from '../../study/services.js';
import type {Profile} from '../database/profile-rows.js';
import type {HostServices} from '../services.js';
import type {VisitContext} from './scene-context.js';

export type OwnTable = {
	readonly table: Table;
	readonly archive: Archive;
	/** With no snapshot, the last game. */
	open(snapshot?: Snapshot): void;
};

export function* pastGamesOf({profileOf, removals}: HostServices, id: string): Generator<PastGame> {
	for (const game of profileOf(id).games()) {
		const {red = '', yellow = ''} = game.names ?? {};
		const names = {red: removals.shown(red), yellow: removals.shown(yellow)};
		if (hasBegun(game)) yield game.ownColour ? {...game, names} : game;
	}
}

/** If another visit has gone on from `previous`, each now has a game of its own. */
function saveGame(profile: Profile, snapshot: Snapshot, previous: PastGame | undefined): PastGame {
	const stored = previous && profile.game(previous.id);
	const same = previous && stored && isSamePlay(stored, previous) ? stored : undefined;
	const isReopened = same && isSamePlay(same, snapshot);
	const last = same && !isReopened ? undefined : profile.lastOwnGame();
	if (last && last.id !== same?.id && !hasBegun(last)) profile.removeGame(last.id);
	const playedAt = isReopened ? same.playedAt : new Date();
	const saved = {...withAids(snapshot, same?.aids ?? []), id: same?.id ?? randomUUID(), playedAt};
	profile.writeGame(saved);
	return saved;
}

/** A guest's table for playing the computer, kept in their profile. `onOpen` hears of each game. */
export function createOwnTable({services, guest}: VisitContext, onOpen: () => void): OwnTable {
	const profile = (): Profile => services.profileOf(guest.id);
	const table = createTable(freshSnapshot(twoHumans));
	const pastGames = (): Generator<PastGame> => pastGamesOf(services, guest.id);
	const variations: VariationStore = {
		get: key => profile().variations.get(key),
		change: (key, change) => profile().variations.change(key, change),
	};
	const {resume, hasLastGame, bringBack} = startAutosave(table, {
		variations,
		pastGames,
		save: (snapshot, previous) => saveGame(profile(), snapshot, previous),
	});
	let {gameId} = table.getState();
	table.subscribe(() => {
		if (gameId === table.getState().gameId) return;
		({gameId} = table.getState());
		onOpen();
	});

	const archive: Archive = {
		pastGames,
		lastGame: () => profile().lastOwnGame(),
		countHint({id}: PastGame): void {
			const stored = profile().game(id);
			if (stored && !stored.aids.includes('hints'))
				profile().writeGame(withAids(stored, ['hints']), true);
		},
		variations,
		resume,
		hasLastGame,
		bringBack,
	};
	return {
		table,
		archive,
		open(snapshot?: Snapshot): void {
			const last = archive.lastGame();
			if (snapshot) table.dispatch({type: 'open', snapshot});
			else if (last) resume(last);
		},
	};
}
