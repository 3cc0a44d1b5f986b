// One file a game. `current/` holds the last game, so that starting and saving never list `past/`.
import {existsSync, rmSync, statSync} from 'node:fs';
import {basename, join} from 'node:path';
import type {History, PastGame} from '../match/history.js';
import {hasBegun, type Snapshot, withAids} from '../match/match.js';
import type {SaveGame} from './autosave.js';
import {isMissing} from './files.js';
import {formatGameFile, isSamePlay, isSameSnapshot, readGameFile} from './game-file.js';
import {namesIn, readGames, stampOf} from './game-folder.js';
import type {Notices} from './notices.js';
import {draftExtension, makeFolder, moveIfPresent, randomTag, writeSafely} from './write-safely.js';

export type SavedGames = Pick<History, 'lastGame' | 'pastGames' | 'countHint'> & {
	readonly save: SaveGame;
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

	function currentGames(attempts: number = listingAttempts): PastGame[] {
		const names = namesIn(current, notices);
		const games = [...readGames(current, names, notices)];
		const isStale = names.some(name => !existsSync(join(current, name)));
		return isStale && attempts > 1 ? currentGames(attempts - 1) : games;
	}

	// The folder says which game is the last, and not the date, because clocks go backwards.
	function* everyGame(): Generator<PastGame> {
		yield* currentGames();
		yield* readGames(past, namesIn(past, notices), notices);
	}

	/** Where `game` is, and its aids there, unless another copy has gone on from it. */
	function locate(game: PastGame): {path: string; aids: Snapshot['aids']} | undefined {
		for (const path of [join(current, game.id), join(past, game.id)]) {
			const read = readGameFile(path);
			if (read.ok && isSamePlay(read.value, game)) return {path, aids: read.value.aids};
		}

		return undefined;
	}

	/**
	 * Every save has a new name, and takes the old file by renaming it. Only one copy of the program
	 * can do that, so a second one keeps a game of its own, and a kill never leaves two.
	 */
	function write(snapshot: Snapshot, previous: PastGame | undefined): PastGame {
		const playedAt = now();
		const {path: old, aids = []} = (previous && locate(previous)) ?? {};
		// Another copy may have counted a hint against it.
		const saved = {...withAids(snapshot, aids), id: nameFor(playedAt), playedAt};
		const path = join(current, saved.id);
		// Another copy may have retired it since it was found.
		const takeOld = (): unknown =>
			old && (moveIfPresent(old, path) || moveIfPresent(join(past, basename(old)), path));
		try {
			writeSafely(path, () => formatGameFile(saved), takeOld);
		} catch (error) {
			// The next save will look for the game under its old name.
			if (old) moveIfPresent(path, old);
			throw error;
		}

		return saved;
	}

	/** A game that is only opened keeps its name and its date. */
	function bringForward(game: PastGame): PastGame {
		const [from, to] = [locate(game)?.path, join(current, game.id)];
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
		return [...readGames(current, settled, notices)];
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

	/** The file keeps its name, so that a copy that is playing the game finds it, and the hint. */
	function countHint(game: PastGame): void {
		const {path, aids = []} = locate(game) ?? {};
		if (!path || aids.includes('hints')) return;
		try {
			const text = formatGameFile(withAids(game, [...aids, 'hints']));
			// If a move has renamed the file meanwhile, the old name must not come back.
			writeSafely(
				path,
				() => text,
				() => statSync(path),
			);
		} catch (error) {
			if (!isMissing(error)) notices.reportUnsaved('Games', error, folder);
		}
	}

	return {
		lastGame(): PastGame | undefined {
			const [last] = everyGame();
			return last;
		},
		*pastGames(): Generator<PastGame> {
			for (const game of everyGame()) if (hasBegun(game)) yield game;
		},
		countHint,
		save,
	};
}
