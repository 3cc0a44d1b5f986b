// Which game `review` is asked about: the last one saved, or one given as text, a file or stdin.
import {createReadStream, statSync} from 'node:fs';
import {readGame} from '../../notation/read-game.js';
import {maxGameBytes, type ReadOptions, tooLargeMessage} from '../../notation/reading.js';
import type {Game} from '../../rules/game.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import {causeOf} from '../../storage/files.js';
import {decodeText} from '../../text/encoding.js';
import {quote} from '../../text/printable.js';
import {reportError} from '../process/output.js';
import {openStorage} from '../process/storage.js';

type Found = Result<Game, string>;

/** Dots and slashes separate moves too, but no game starts with these. */
const pathStart: RegExp = /^(?:\.{0,2}|~)[/\\]/;

const fileExtension: RegExp = /^[^=\n]*\.[a-z]{2,4}$/i;

/** A word such as `mygame` may be a file's name or a slip in a game of letters. */
const loneWord: RegExp = /^(?=.*\p{L}{2})[^\s=]+$/u;

function lastSavedGame(): Found {
	const storage = openStorage();
	const last = storage.lastGame();
	const found = last?.game.moves.length
		? last
		: storage.pastGames().find(({game}) => game.moves.length > 0);
	for (const notice of storage.notices.getState()) reportError(notice);
	return found
		? accept(found.game)
		: refuse(
				'There is no saved game to review. Play one, or give its moves, a file, or - for stdin.',
			);
}

function readText(text: string, options: ReadOptions): Found {
	const read = readGame(text, options);
	return read.ok && read.value.moves.length === 0
		? refuse('it has no moves; give a game such as 4455667')
		: read;
}

/** Stops at the limit, so an endless stream is refused as quickly as a large file. */
async function readStream(stream: AsyncIterable<Uint8Array>, options: ReadOptions): Promise<Found> {
	const chunks: Uint8Array[] = [];
	let size: number = 0;
	try {
		for await (const chunk of stream) {
			size += chunk.length;
			if (size > maxGameBytes) return refuse(tooLargeMessage);
			chunks.push(chunk);
		}
	} catch (error) {
		return refuse(`it cannot be read (${causeOf(error)})`);
	}

	return readText(decodeText(Buffer.concat(chunks)), options);
}

function kindOf(path: string): 'file' | 'folder' | 'nothing' {
	try {
		return statSync(path).isDirectory() ? 'folder' : 'file';
	} catch (error) {
		// Reading it will say that permission is denied.
		return pathStart.test(path) && (error as NodeJS.ErrnoException).code === 'EACCES'
			? 'file'
			: 'nothing';
	}
}

function naming(source: string, found: Found): Found {
	return found.ok ? found : refuse(`Cannot review ${source}: ${found.reason}`);
}

export async function findGame(input: string | undefined, options: ReadOptions): Promise<Found> {
	if (input === undefined) return lastSavedGame();
	if (input === '-') return naming('the input', await readStream(process.stdin, options));

	const kind = kindOf(input);
	if (kind === 'file') return naming(input, await readStream(createReadStream(input), options));

	const read = readText(input, options);
	const isPath = pathStart.test(input);
	if (read.ok && !isPath) return read;
	if (kind === 'folder') return naming(input, refuse('it is a folder; name a file in it'));
	if (read.ok || isPath || fileExtension.test(input)) {
		return naming(input, refuse('there is no such file'));
	}

	return loneWord.test(input)
		? naming(quote(input), refuse(`there is no such file, and as a game, ${read.reason}`))
		: naming('that game', read);
}
