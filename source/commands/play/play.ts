import {
	botsOf,
	freshSnapshot,
	matchWinnerOf,
	type Position,
	type Snapshot,
	termsOf,
} from '../../match/match.js';
import {haveSameTerms, resume} from '../../match/resume.js';
import {countSeenBoard} from '../../match/seen-board.js';
import {createTable} from '../../match/table.js';
import {rulesFrom} from '../../notation/rules-name.js';
import type {SeatedBots} from '../../play/computer.js';
import {newGame} from '../../rules/game.js';
import {isBot, type Player} from '../../rules/players.js';
import type {Rules} from '../../rules/rules.js';
import {canDrawFullScreen, isInteractive} from '../process/environment.js';
import {CommandError, print, usageError} from '../process/output.js';
import {wantsSpoken} from '../process/spoken.js';
import {openStorage, reportNotices} from '../process/storage.js';
import {levelOn} from './level.js';
import type {PlayerAsked, PlayOptions} from './options.js';

async function positionAsked(options: PlayOptions): Promise<Position> {
	const {moves, first} = options;
	const rules = rulesFrom(options);
	if (moves === undefined && rules.ok) return {game: newGame({rules: rules.value, first})};
	const {readPosition} = await import('../../notation/read-game.js');
	const read = readPosition(moves ?? '', options);
	if (!read.ok) throw new CommandError(`Cannot start from --moves: ${read.reason}`);
	return read.value;
}

function playerOn(rules: Rules, asked: PlayerAsked): Player {
	if (asked === 'human' || isBot(asked)) return asked;
	const level = levelOn(rules, asked);
	if (level.ok) return level.value;
	throw usageError(level.reason);
}

async function askedFor(options: PlayOptions): Promise<Snapshot> {
	const {game, setUp} = await positionAsked(options);
	const {red, yellow} = options.seats;
	const seats = {red: playerOn(game.rules, red), yellow: playerOn(game.rules, yellow)};
	return {...freshSnapshot(seats, game), ...termsOf({...options, seats}), setUp};
}

export type Seating = {readonly bots?: SeatedBots; readonly failed?: Promise<void>};

/** A saved game keeps a bot's name, but only the command line may start it. */
function canGoOn(last: Snapshot, asked: Snapshot, options: PlayOptions): boolean {
	return options.isNew ? haveSameTerms(last, asked) : botsOf(last.seats).length === 0;
}

export async function play(options: PlayOptions, {bots, failed}: Seating = {}): Promise<number> {
	const asked = await askedFor(options);
	if (!isInteractive()) {
		const {playLineByLine} = await import('./line-by-line.js');
		return playLineByLine(createTable(asked), options, {
			isSpoken: options.settings.spoken ?? false,
			bots,
		});
	}

	const storage = openStorage();
	if (options.moves !== undefined) countSeenBoard(storage, asked.game, [storage.lastGame()]);
	const last = options.isNew && !options.resumesSameTerms ? undefined : storage.lastGame();
	const resumed = last && canGoOn(last, asked, options) ? resume(last) : undefined;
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
				bots,
				failed,
				greeting: greeting && (isGoingOn ? `${greeting} For a new match, press m.` : greeting),
			},
			options,
		);
	}

	reportNotices(storage, {isLive: true});
	if (greeting) await print(`${greeting} For a new match, run with --new.\n`);
	const {playLineByLine} = await import('./line-by-line.js');
	return playLineByLine(table, options, {
		isSpoken,
		storage,
		bringBack: autosave.bringBack,
		bots,
	}).finally(storage.flush);
}
