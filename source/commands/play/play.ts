import {abilitiesOf} from '../../engine/abilities.js';
import {
	freshSnapshot,
	matchWinnerOf,
	type Position,
	type Snapshot,
	termsOf,
} from '../../match/match.js';
import {haveSameTerms, resume} from '../../match/resume.js';
import {countSeenBoard} from '../../match/seen-board.js';
import {createTable} from '../../match/table.js';
import {formatRules, rulesFrom} from '../../notation/rules-name.js';
import {newGame} from '../../rules/game.js';
import type {Player} from '../../rules/players.js';
import type {Rules} from '../../rules/rules.js';
import {canDrawFullScreen, isInteractive} from '../process/environment.js';
import {CommandError, print, usageError} from '../process/output.js';
import {wantsSpoken} from '../process/spoken.js';
import {openStorage, reportNotices} from '../process/storage.js';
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
	const {levels, strongest} = abilitiesOf(rules);
	if (asked === 'strongest') return strongest;
	if (asked === 'human' || levels.includes(asked)) return asked;
	throw usageError(
		`There is no ${asked} player on ${formatRules(rules)}. The strongest there is ${strongest}.`,
	);
}

async function askedFor(options: PlayOptions): Promise<Snapshot> {
	const {game, setUp} = await positionAsked(options);
	const {red, yellow} = options.seats;
	const seats = {red: playerOn(game.rules, red), yellow: playerOn(game.rules, yellow)};
	return {...freshSnapshot(seats, game), ...termsOf({...options, seats}), setUp};
}

export async function play(options: PlayOptions): Promise<number> {
	const asked = await askedFor(options);
	if (!isInteractive()) {
		const {playLineByLine} = await import('./line-by-line.js');
		return playLineByLine(createTable(asked), options, {
			isSpoken: options.settings.spoken ?? false,
		});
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
				greeting: greeting && (isGoingOn ? `${greeting} For a new match, press m.` : greeting),
			},
			options,
		);
	}

	reportNotices(storage, {isLive: true});
	if (greeting) await print(`${greeting} For a new match, run with --new.\n`);
	const {playLineByLine} = await import('./line-by-line.js');
	return playLineByLine(table, options, {isSpoken, storage, bringBack: autosave.bringBack}).finally(
		storage.flush,
	);
}
