// Reading one folder of games, from the newest, and no further than the reader goes.
import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import type {PastGame} from '../match/history.js';
import {causeOf, isMissing} from './files.js';
import {readGameFile} from './game-file.js';
import type {FaultyFile, Notices} from './notices.js';

/** Our own names start with the game's date, and so sort by it. */
const stamped: RegExp = /^\d{8}T\d{9}Z/;

/** What a game's name starts with: `20260301T180509000Z`. */
export function stampOf(date: Date): string {
	return date.toISOString().replace(/[-:.]/g, '');
}

export function namesIn(folder: string, notices: Notices): string[] {
	try {
		return readdirSync(folder);
	} catch (error) {
		if (!isMissing(error)) {
			notices.add(`Saved games cannot be read (${causeOf(error)}). Check ${folder}.`);
		}

		return [];
	}
}

export function* readGames(
	folder: string,
	names: readonly string[],
	notices: Notices,
): Generator<PastGame> {
	// Faulty files are told of together, however many lie between the games.
	const faulty: FaultyFile[] = [];
	function read(name: string): PastGame | undefined {
		const path = join(folder, name);
		const game = readGameFile(path);
		if (game.ok) return game.value;
		// Such a name cannot be opened, and the game must not be passed over in silence.
		if (name.includes('\ufffd')) notices.add(`The name of ${path} is not UTF-8. Rename the file.`);
		faulty.push({path, fault: game.reason});
		return undefined;
	}

	// Hidden files are an editor's or a file manager's.
	const dated = names
		.filter(name => name.endsWith('.json') && !name.startsWith('.'))
		.flatMap(name => {
			if (stamped.test(name)) return {stamp: name, open: () => read(name)};
			const game = read(name);
			return game ? {stamp: stampOf(game.playedAt) + name, open: () => game} : [];
		});
	try {
		for (const {open} of dated.sort((one, other) => (one.stamp < other.stamp ? 1 : -1))) {
			const game = open();
			if (game) yield game;
		}
	} finally {
		notices.reportFaults(faulty);
	}
}
