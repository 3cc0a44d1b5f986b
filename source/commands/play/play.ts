import type {PastGame} from '../../match/history.js';
import {freshSnapshot, humansOf, type Snapshot} from '../../match/match.js';
import {partingWords} from '../../match/summary.js';
import {createTable, type Table} from '../../match/table.js';
import {formatMoves} from '../../notation/moves.js';
import {readGame} from '../../notation/read-game.js';
import {playPlain} from '../../plain/play-plain.js';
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

function askedFor({seats, moves, first, zeroBased}: PlayOptions): Snapshot {
	if (moves === undefined) return freshSnapshot(seats, newGame(first));
	const read = readGame(moves, {first, zeroBased});
	if (!read.ok) throw new CommandError(`Cannot start from --moves: ${read.reason}`);
	return freshSnapshot(seats, read.value);
}

/** An empty board in a first game is not worth a word. */
function isWorthAGreeting({game, undone, earlier}: PastGame): boolean {
	return game.moves.length + undone.length + earlier.red + earlier.yellow + earlier.draw > 0;
}

async function runPlain(table: Table, options: PlayOptions): Promise<number> {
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
	const asked = askedFor(options);
	if (!isInteractive()) return runPlain(createTable(asked), options);

	const storage = openStorage();
	const last = options.isNew ? undefined : storage.lastGame();
	const resumed = last?.game.outcome === 'open' ? last : undefined;
	// Watching two computers once is no reason to go on watching.
	const seats = last && humansOf(last.seats).length > 0 ? last.seats : undefined;
	const table = createTable(resumed ?? (seats ? freshSnapshot(seats) : asked));
	const autosave = storage.autosave(table, resumed);
	if (options.isNew && asked.game.outcome === 'open') autosave.saveNow();
	const isResuming = resumed !== undefined && isWorthAGreeting(resumed);

	if (canDrawFullScreen(options)) {
		const {runFullScreen} = await import('../process/full-screen.js');
		const greeting = isResuming ? 'Resumed your game. New match is in the menu (m).' : undefined;
		return runFullScreen({keyboard: process.stdin, table, storage, autosave, greeting}, options);
	}

	for (const notice of storage.notices.getState()) reportError(notice);
	storage.notices.subscribe(() => reportError(storage.notices.getState().at(-1) ?? ''));
	if (isResuming) await print('Resumed your game. Run with --new to start afresh.\n');
	return runPlain(table, options);
}
