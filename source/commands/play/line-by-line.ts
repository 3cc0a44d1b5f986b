// Plain and spoken modes, on the process's own streams.

import {partingWords} from '../../match/summary.js';
import type {Table} from '../../match/table.js';
import {formatRecord} from '../../notation/moves.js';
import {plainWords} from '../../plain/plain-words.js';
import {playByLines, type StopReason} from '../../plain/play-by-lines.js';
import {spokenWords} from '../../plain/spoken/spoken-words.js';
import type {SeatedBots} from '../../play/computer.js';
import type {Storage} from '../../storage/storage.js';
import {messageOf} from '../../text/message.js';
import {capabilitiesOf, computerOf, isInteractive} from '../process/environment.js';
import {CommandError, exitCodes, print} from '../process/output.js';
import type {PlayOptions} from './options.js';

type Mode = {
	readonly isSpoken: boolean;
	readonly storage?: Storage;
	readonly bringBack?: () => boolean;
	readonly bots?: SeatedBots | undefined;
};

const otherNumbering: string = '(Those moves count columns from one, not zero, as review does.)\n';

function converse(
	table: Table,
	options: PlayOptions,
	{isSpoken, storage, bringBack, bots}: Mode,
): Promise<StopReason> {
	const streams = {input: process.stdin, print, isInteractive: isInteractive()};
	// A pipe's output is the same whatever the locale.
	const ascii = streams.isInteractive
		? capabilitiesOf(options).glyphs !== 'unicode'
		: options.ascii;
	const words = isSpoken ? spokenWords : plainWords({...streams, ascii});
	const keepSpoken = storage && ((spoken: boolean): void => storage.saveSettings({spoken}));
	const progress = isSpoken ? storage?.progress : undefined;
	return playByLines({
		...streams,
		words,
		table,
		computer: {...computerOf(options), bots},
		keepSpoken,
		bringBack,
		progress,
	});
}

export async function playLineByLine(
	table: Table,
	options: PlayOptions,
	mode: Mode,
): Promise<number> {
	const stop = await converse(table, options, mode).catch((error: unknown) => {
		const {game} = table.getState();
		const flags = `--moves "${formatRecord(game)}"${game.first === 'yellow' ? ' --first yellow' : ''}`;
		throw new CommandError(
			`The game stopped: ${messageOf(error)} (${flags} goes on from here; its columns count from 1).`,
		);
	});

	if (stop === 'input-ended') throw new CommandError('The input ended before the game did.');
	if (stop === 'quit') {
		const match = table.getState();
		const needsNote = !mode.isSpoken && isInteractive() && match.game.moves.length > 0;
		await print(partingWords(match) + (needsNote ? otherNumbering : ''));
	}

	return exitCodes.done;
}
