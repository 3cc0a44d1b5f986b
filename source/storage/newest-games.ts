// Reading a folder of games from the newest, and no further than the reader goes.
import {join} from 'node:path';
import type {PastGame} from '../match/history.js';
import {readDocument} from './document.js';
import {readGameFile} from './game-file.js';
import type {FaultyFile, Notices} from './notices.js';
import {isGameName, namesIn, stampOf} from './shelf.js';

/** Our own names start with the game's date, and so sort by it. */
const stamped: RegExp = /^\d{8}T\d{9}Z/;

/** A game under any other name must be opened to learn its date. In a hurry, no more are. */
const mostOpenedInHurry: number = 200;

function readStamp(path: string): string {
	const document = readDocument(path, Number.POSITIVE_INFINITY);
	const date = new Date(document.ok ? String(document.value.playedAt) : 0);
	return Number.isNaN(date.getTime()) ? '' : stampOf(date);
}

export function* newestGamesIn(
	shelf: string,
	notices: Notices,
	isHurried: boolean,
): Generator<PastGame> {
	const names = namesIn(shelf, notices).filter(isGameName);
	const others = names.filter(name => !stamped.test(name));
	const opened = isHurried && others.length > mostOpenedInHurry ? [] : others;
	const dated = [
		...names.filter(name => stamped.test(name)).map(name => ({name, stamp: name})),
		...opened.map(name => ({name, stamp: readStamp(join(shelf, name))})),
	].sort((one, other) => (one.stamp < other.stamp ? 1 : -1));
	// Faulty files are told of together, however many lie between the games.
	const faulty: FaultyFile[] = [];
	try {
		for (const {name} of dated) {
			const path = join(shelf, name);
			const read = readGameFile(path);
			if (read.ok) yield read.value;
			else faulty.push({path, fault: read.reason});
		}
	} finally {
		notices.reportFaults(faulty);
	}
}
