import {freshSnapshot, matchWinnerOf, type Snapshot, termsOf} from '../../match/match.js';
import {haveSameTerms, resume} from '../../match/resume.js';
import {countSeenBoard} from '../../match/seen-board.js';
import {createTable} from '../../match/table.js';
import {newGame} from '../../rules/game.js';
import {canDrawFullScreen, isInteractive} from '../process/environment.js';
import {CommandError, print} from '../process/output.js';
import {wantsSpoken} from '../process/spoken.js';
import {openStorage, reportNotices} from '../process/storage.js';
import type {PlayOptions} from './options.js';

async function askedFor(options: PlayOptions): Promise<Snapshot> {
	const {moves, first, zeroBased} = options;
	const terms = termsOf(options);
	if (moves === undefined) return {...freshSnapshot(terms.seats, newGame(first)), ...terms};
	const {readPosition} = await import('../../notation/read-game.js');
	const read = readPosition(moves, {first, zeroBased});
	if (!read.ok) throw new CommandError(`Cannot start from --moves: ${read.reason}`);
	return {...freshSnapshot(terms.seats, read.value.game), ...terms, setUp: read.value.setUp};
}

export async function play(options: PlayOptions): Promise<number> {
	const asked = await askedFor(options);
	if (!isInteractive()) {
		const {playLineByLine} = await import('./line-by-line.js');
		return playLineByLine(createTable(asked), options, {isSpoken: options.spoken ?? false});
	}

	const storage = openStorage();
	if (options.moves !== undefined) countSeenBoard(storage, asked.game, [storage.lastGame()]);
	const last = options.isNew && !options.resumesSameTerms ? undefined : storage.lastGame();
	const isWanted = last && (!options.isNew || haveSameTerms(last, asked));
	const resumed = isWanted ? resume(last) : undefined;
	const table = createTable(resumed?.snapshot ?? asked);
	const autosave = storage.autosave(table, resumed?.isSameGame ? last : undefined);
	if (options.isNew && !resumed && asked.game.outcome === 'open') autosave.saveNow();
	const greeting = resumed?.greeting;

	const isGoingOn = last && !matchWinnerOf(last);
	const isSpoken = wantsSpoken(options, true, storage);
	if (!isSpoken && canDrawFullScreen(options)) {
		const {runFullScreen} = await import('../process/full-screen.js');
		return runFullScreen(
			{
				keyboard: process.stdin,
				table,
				storage,
				autosave,
				greeting: greeting && (isGoingOn ? `${greeting} New match is in the menu.` : greeting),
			},
			options,
		);
	}

	reportNotices(storage, {isLive: true});
	if (greeting) await print(`${greeting} Run with --new to start afresh.\n`);
	const {playLineByLine} = await import('./line-by-line.js');
	return playLineByLine(table, options, {isSpoken, storage}).finally(storage.flush);
}
