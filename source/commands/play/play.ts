import {freshSnapshot, type Snapshot, termsOf} from '../../match/match.js';
import {haveSameTerms, resume} from '../../match/resume.js';
import {partingWords} from '../../match/summary.js';
import {createTable, type Table} from '../../match/table.js';
import {formatMoves} from '../../notation/moves.js';
import {newGame} from '../../rules/game.js';
import {messageOf} from '../../text/message.js';
import {
	canDrawFullScreen,
	capabilitiesOf,
	computerOf,
	isInteractive,
} from '../process/environment.js';
import {CommandError, exitCodes, print, reportError} from '../process/output.js';
import {openStorage} from '../process/storage.js';
import type {PlayOptions} from './command.js';

async function askedFor(options: PlayOptions): Promise<Snapshot> {
	const {moves, first, zeroBased} = options;
	const terms = termsOf(options);
	if (moves === undefined) return {...freshSnapshot(terms.seats, newGame(first)), ...terms};
	const {readPosition} = await import('../../notation/read-game.js');
	const read = readPosition(moves, {first, zeroBased});
	if (!read.ok) throw new CommandError(`Cannot start from --moves: ${read.reason}`);
	return {...freshSnapshot(terms.seats, read.value.game), ...terms, setUp: read.value.setUp};
}

async function runPlain(table: Table, options: PlayOptions): Promise<number> {
	const {playPlain} = await import('../../plain/play-plain.js');
	const interactive = isInteractive();
	const stop = await playPlain({
		table,
		computer: computerOf(options),
		input: process.stdin,
		print,
		isInteractive: interactive,
		// A pipe's output is the same whatever the locale.
		ascii: interactive ? capabilitiesOf(options).glyphs !== 'unicode' : options.ascii,
	}).catch((error: unknown) => {
		const moves = formatMoves(table.getState().game.moves);
		throw new CommandError(
			`The game stopped: ${messageOf(error)} (--moves "${moves}" goes on from here).`,
		);
	});

	if (stop === 'input-ended') throw new CommandError('The input ended before the game did.');
	if (stop === 'quit') await print(partingWords(table.getState()));
	return exitCodes.done;
}

export async function play(options: PlayOptions): Promise<number> {
	const asked = await askedFor(options);
	if (!isInteractive()) return runPlain(createTable(asked), options);

	const storage = openStorage();
	const last = options.isNew && !options.resumesSameTerms ? undefined : storage.lastGame();
	const isWanted = last && (!options.isNew || haveSameTerms(last, asked));
	const resumed = isWanted ? resume(last) : undefined;
	const table = createTable(resumed?.snapshot ?? asked);
	const autosave = storage.autosave(table, resumed?.isSameGame ? last : undefined);
	if (options.isNew && !resumed && asked.game.outcome === 'open') autosave.saveNow();
	const greeting = resumed?.greeting;

	if (canDrawFullScreen(options)) {
		const {runFullScreen} = await import('../process/full-screen.js');
		return runFullScreen(
			{
				keyboard: process.stdin,
				table,
				storage,
				autosave,
				greeting: greeting && `${greeting} New match is in the menu.`,
			},
			options,
		);
	}

	for (const notice of storage.notices.getState()) reportError(notice);
	storage.notices.subscribe(() => reportError(storage.notices.getState().at(-1) ?? ''));
	if (greeting) await print(`${greeting} Run with --new to start afresh.\n`);
	return runPlain(table, options).finally(storage.flush);
}
