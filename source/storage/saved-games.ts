// One file a game. `current/` holds the last game, so that starting and saving never list `past/`.
import {existsSync, readdirSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import type {PastGame} from '../match/history.js';
import type {Snapshot} from '../match/match.js';
import {
	causeOf,
	draftExtension,
	isMissing,
	makeFolder,
	moveIfPresent,
	randomTag,
	writeAtomically,
} from './files.js';
import {formatGameFile, isSameSnapshot, readGameFile} from './game-file.js';
import type {Notices} from './notices.js';

export type SavedGames = {
	last(): PastGame | undefined;
	all(): PastGame[];
	/** Makes `snapshot` the last game, in place of `previous`. Undefined if that failed. */
	save(snapshot: Snapshot, previous: PastGame | undefined): PastGame | undefined;
};

/** A draft this old belongs to no running game: a kill left it behind. */
const abandonedDraftMs: number = 60 * 60 * 1000;

/** Another copy's save may rename a file between our listing it and reading it. */
const listingAttempts: number = 5;

function nameFor(date: Date): string {
	return `${date.toISOString().replace(/[-:.]/g, '')}-${randomTag()}.json`;
}

/** Hidden files are an editor's or a file manager's. */
function isGameName(name: string): boolean {
	return name.endsWith('.json') && !name.startsWith('.');
}

function hasBegun({game, undone}: Snapshot): boolean {
	return game.moves.length + undone.length > 0;
}

function newestFirst(one: PastGame, other: PastGame): number {
	return other.playedAt.getTime() - one.playedAt.getTime() || (one.id < other.id ? 1 : -1);
}

export function openSavedGames(folder: string, notices: Notices, now: () => Date): SavedGames {
	const current = join(folder, 'current');
	const past = join(folder, 'past');

	function namesIn(shelf: string): string[] {
		try {
			return readdirSync(shelf);
		} catch (error) {
			if (!isMissing(error)) {
				notices.reportUnsaved(`Saved games cannot be read (${causeOf(error)}). Check ${shelf}.`);
			}

			return [];
		}
	}

	function gamesIn(shelf: string, attempts: number = 1): PastGame[] {
		const games: PastGame[] = [];
		for (const name of namesIn(shelf).filter(isGameName)) {
			const path = join(shelf, name);
			const read = readGameFile(path);
			if (read.ok) games.push(read.value);
			else if (read.reason.kind === 'missing' && attempts > 1) return gamesIn(shelf, attempts - 1);
			else notices.reportFault(path, read.reason);
		}

		return games.sort(newestFirst);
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
		try {
			writeAtomically(path, formatGameFile(saved), () => old && moveIfPresent(old, path));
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

	function removeAbandonedDrafts(): void {
		for (const name of namesIn(current).filter(name => name.endsWith(draftExtension))) {
			const path = join(current, name);
			const stats = statSync(path, {throwIfNoEntry: false});
			if (stats?.isFile() && now().getTime() - stats.mtimeMs > abandonedDraftMs) {
				rmSync(path, {force: true});
			}
		}
	}

	function save(snapshot: Snapshot, previous: PastGame | undefined): PastGame | undefined {
		let saved: PastGame | undefined;
		try {
			// Listed first, so that two copies that save at once cannot retire each other's new file.
			const older = gamesIn(current);
			const isUnchanged = previous && isSameSnapshot(snapshot, previous);
			saved = isUnchanged ? bringForward(previous) : write(snapshot, previous);
			for (const game of older) if (game.id !== saved.id) retire(game);
			removeAbandonedDrafts();
		} catch (error) {
			notices.reportUnsaved(`Games are not being saved (${causeOf(error)}). Check ${folder}.`);
		}

		return saved;
	}

	return {
		// The folder says which game is the last, and not the date, because clocks go backwards.
		last: (): PastGame | undefined => gamesIn(current, listingAttempts)[0] ?? gamesIn(past)[0],
		all: (): PastGame[] =>
			[...gamesIn(current, listingAttempts), ...gamesIn(past)].filter(hasBegun),
		save,
	};
}
