// One file a game. `current/` holds the last game, so that starting and saving never list `past/`.
import {existsSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import type {PastGame} from '../match/history.js';
import {hasBegun, type Snapshot} from '../match/match.js';
import {draftExtension, makeFolder, moveIfPresent, randomTag, writeAtomically} from './files.js';
import {formatGameFile, isSameSnapshot, readGameFile} from './game-file.js';
import {newestGamesIn} from './newest-games.js';
import type {Notices} from './notices.js';
import {namesIn, readGames, stampOf} from './shelf.js';

export type SavedGames = {
	last(): PastGame | undefined;
	all(): PastGame[];
	newest(isHurried: boolean): Iterable<PastGame>;
	/** Makes `snapshot` the last game, in place of `previous`. Undefined if that failed. */
	save(snapshot: Snapshot, previous: PastGame | undefined): PastGame | undefined;
};

/** Milliseconds. An abandoned draft belongs to no running game: a kill left it behind. */
const draftAge = {fresh: 10_000, abandoned: 60 * 60 * 1000} as const;

/** Another copy's save may rename a file between our listing it and reading it. */
const listingAttempts: number = 5;

function nameFor(date: Date): string {
	return `${stampOf(date)}-${randomTag()}.json`;
}

export function openSavedGames(folder: string, notices: Notices, now: () => Date): SavedGames {
	const current = join(folder, 'current');
	const past = join(folder, 'past');

	function gamesIn(shelf: string, attempts: number = 1): PastGame[] {
		const {games, isStale} = readGames(shelf, namesIn(shelf, notices), notices);
		return isStale && attempts > 1 ? gamesIn(shelf, attempts - 1) : games;
	}

	/** Where `game` is, unless another copy has gone on from it. */
	function locate(game: PastGame): string | undefined {
		return [join(current, game.id), join(past, game.id)].find(path => {
			const read = readGameFile(path);
			return read.ok && isSameSnapshot(read.value, game);
		});
	}

	/**
	 * Every save has a new name, and takes the old file by renaming it. Only one copy of the program
	 * can do that, so a second one keeps a game of its own, and a kill never leaves two.
	 */
	function write(snapshot: Snapshot, previous: PastGame | undefined): PastGame {
		const playedAt = now();
		const saved = {...snapshot, id: nameFor(playedAt), playedAt};
		const path = join(current, saved.id);
		const old = previous && locate(previous);
		// Another copy may have retired it since it was found.
		const takeOld = (): unknown =>
			old && (moveIfPresent(old, path) || moveIfPresent(join(past, previous.id), path));
		try {
			writeAtomically(path, formatGameFile(saved), takeOld);
		} catch (error) {
			// The next save will look for the game under its old name.
			if (old) moveIfPresent(path, old);
			throw error;
		}

		return saved;
	}

	/** A game that is only opened keeps its name and its date. */
	function bringForward(game: PastGame): PastGame {
		const [from, to] = [locate(game), join(current, game.id)];
		if (from === undefined || from === to) return game;
		if (existsSync(to)) return write(game, game);
		makeFolder(current);
		moveIfPresent(from, to);
		return game;
	}

	function retire(game: PastGame): void {
		const path = join(current, game.id);
		if (hasBegun(game)) {
			makeFolder(past);
			const name = existsSync(join(past, game.id)) ? nameFor(game.playedAt) : game.id;
			moveIfPresent(path, join(past, name));
		} else {
			rmSync(path, {force: true});
		}
	}

	/** A game beside a fresh draft is in the middle of another copy's save, and is left to it. */
	function settledGames(): PastGame[] {
		const names = namesIn(current, notices);
		const busy = names.filter(name => {
			if (!name.endsWith(draftExtension)) return false;
			const path = join(current, name);
			const stats = statSync(path, {throwIfNoEntry: false});
			const age = stats ? now().getTime() - stats.mtimeMs : 0;
			if (stats?.isFile() && age > draftAge.abandoned) rmSync(path, {force: true});
			return Math.abs(age) < draftAge.fresh;
		});
		const settled = names.filter(name => !busy.some(draft => draft.startsWith(name)));
		return readGames(current, settled, notices).games;
	}

	function save(snapshot: Snapshot, previous: PastGame | undefined): PastGame | undefined {
		let saved: PastGame | undefined;
		try {
			// Listed first, so that two copies that save at once cannot retire each other's new file.
			const older = settledGames();
			const isUnchanged = previous && isSameSnapshot(snapshot, previous);
			saved = isUnchanged ? bringForward(previous) : write(snapshot, previous);
			for (const game of older) if (game.id !== saved.id) retire(game);
			notices.reportSaved('Games');
		} catch (error) {
			notices.reportUnsaved('Games', error, folder);
		}

		return saved;
	}

	return {
		// The folder says which game is the last, and not the date, because clocks go backwards.
		last: (): PastGame | undefined => gamesIn(current, listingAttempts)[0] ?? gamesIn(past)[0],
		all: (): PastGame[] =>
			[...gamesIn(current, listingAttempts), ...gamesIn(past)].filter(hasBegun),
		*newest(isHurried: boolean): Generator<PastGame> {
			yield* gamesIn(current, listingAttempts).filter(hasBegun);
			for (const game of newestGamesIn(past, notices, isHurried)) if (hasBegun(game)) yield game;
		},
		save,
	};
}
