import {mkdirSync, readdirSync, writeFileSync} from 'node:fs';
import {dirname, join, sep} from 'node:path';
import {freshSnapshot, twoHumans} from '../../source/match/match.js';
import {createTable} from '../../source/match/table.js';
import {formatMoves} from '../../source/notation/moves.js';
import {createStorage} from '../../source/storage/storage.js';
import {readFixture} from '../support/games.js';

export const sampleGame = JSON.parse(readFixture('saves/version-1/game.json'));

/** A sample game file, with some fields changed. */
export const gameText = (change = {}) => JSON.stringify({...sampleGame, ...change});

let time = Date.parse('2027-01-01T00:00:00Z');
const ticking = () => new Date(++time);

export const storageIn = (home, now = ticking) => createStorage(home, now);

/** A copy of the program that carries on from the last game, if there is one. */
export function startCopy(home, now?) {
	const storage = storageIn(home, now);
	const last = storage.lastGame();
	const table = createTable(last ?? freshSnapshot(twoHumans));
	return {storage, table, ...storage.autosave(table, last)};
}

export const historyIn = home =>
	[...storageIn(home).pastGames()].map(({game}) => formatMoves(game.moves));
export const lastMovesIn = home => formatMoves(storageIn(home).lastGame().game.moves);

export function plant(folder, name, contents) {
	const path = join(folder, name);
	mkdirSync(dirname(path), {recursive: true});
	writeFileSync(path, contents);
	return path;
}

export const filesIn = folder =>
	readdirSync(folder, {recursive: true})
		.filter(name => name.includes('.'))
		.map(name => name.replaceAll(sep, '/'));
