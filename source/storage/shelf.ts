// Reading one folder of games.
import {readdirSync, renameSync} from 'node:fs';
import {join, sep} from 'node:path';
import type {PastGame} from '../match/history.js';
import {causeOf, type Fault, isMissing, randomTag} from './files.js';
import {readGameFile} from './game-file.js';
import type {FaultyFile, Notices} from './notices.js';

/** Hidden files are an editor's or a file manager's. */
export function isGameName(name: string): boolean {
	return name.endsWith('.json') && !name.startsWith('.');
}

/** What a game's name starts with: `20260301T180509000Z`. */
export function stampOf(date: Date): string {
	return date.toISOString().replace(/[-:.]/g, '');
}

function newestFirst(one: PastGame, other: PastGame): number {
	return other.playedAt.getTime() - one.playedAt.getTime() || (one.id < other.id ? 1 : -1);
}

/** No string can name a file whose name is not UTF-8, so such a game is given a name that is. */
function mendNames(shelf: string, notices: Notices): string[] {
	const faulty: FaultyFile[] = [];
	const names = readdirSync(shelf, {encoding: 'buffer'}).flatMap(bytes => {
		const name = bytes.toString();
		if (!isGameName(name) || Buffer.from(name).equals(bytes)) return [name];
		const mended = `${randomTag()}-${name.replaceAll('\ufffd', '_').slice(-60)}`;
		try {
			renameSync(Buffer.concat([Buffer.from(shelf + sep), bytes]), join(shelf, mended));
			notices.add(`A game in ${shelf} had a name that is not UTF-8, and was renamed.`);
			return [mended];
		} catch (error) {
			const description = `has a name that is not UTF-8, and cannot be renamed (${causeOf(error)})`;
			const fault: Fault = {kind: isMissing(error) ? 'missing' : 'unreadable', description};
			faulty.push({path: join(shelf, name), fault});
			return [];
		}
	});
	notices.reportFaults(faulty);
	return names;
}

export function namesIn(shelf: string, notices: Notices): string[] {
	try {
		const names = readdirSync(shelf);
		return names.some(name => name.includes('\ufffd')) ? mendNames(shelf, notices) : names;
	} catch (error) {
		if (!isMissing(error)) {
			notices.add(`Saved games cannot be read (${causeOf(error)}). Check ${shelf}.`);
		}

		return [];
	}
}

/** Newest first. `isStale` says that a file had gone between the listing and the reading. */
export function readGames(
	shelf: string,
	names: readonly string[],
	notices: Notices,
): {games: PastGame[]; isStale: boolean} {
	const games: PastGame[] = [];
	const faulty: FaultyFile[] = [];
	for (const name of names.filter(isGameName)) {
		const path = join(shelf, name);
		const read = readGameFile(path);
		if (read.ok) games.push(read.value);
		else faulty.push({path, fault: read.reason});
	}

	notices.reportFaults(faulty);
	const isStale = faulty.some(({fault}) => fault.kind === 'missing');
	return {games: games.sort(newestFirst), isStale};
}
