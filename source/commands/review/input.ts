// The game that `review` or `analyse` is given: as text, as a file or on stdin.

import {createReadStream, statSync} from 'node:fs';
import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';
import type {Position} from '../../match/match.js';
import {readPosition} from '../../notation/read-game.js';
import {
	isBoard,
	maxGameBytes,
	type Reading,
	type ReadOptions,
	tooLargeMessage,
} from '../../notation/reading.js';
import {type Result, refuse} from '../../rules/result.js';
import {causeOf} from '../../storage/files.js';
import {printable, quote} from '../../text/printable.js';
import {CommandError} from '../process/output.js';

type GameInput = Result<Reading, string>;

export type InputOptions = ReadOptions & {readonly verb: 'review' | 'analyse'};

/** Dots and slashes separate moves too, but no game starts with these. */
const pathStart: RegExp = /^(?:\.{0,2}|~)[/\\]/;

const fileExtension: RegExp = /^[^=\n]*\.[a-z]{2,4}$/i;

/** A word such as `mygame` may be a file's name or a slip in a game of letters. */
const loneWord: RegExp = /^(?=.*\p{L}{2})(?!(?:.*[,/]){5})[^\s=]+$/u;

/** The empty board can be analysed, but an empty file or pipe is a slip. */
export function readText(text: string, options: InputOptions): GameInput {
	const read = readPosition(text, options);
	const isEmpty =
		options.verb === 'review' ? read.ok && read.value.game.moves.length === 0 : text.trim() === '';
	return isEmpty ? refuse('it has no moves; give a game such as 4455667') : read;
}

/** Stops at the limit, so an endless stream is refused as quickly as a large file. */
async function readStream(
	stream: AsyncIterable<Uint8Array>,
	options: InputOptions,
): Promise<GameInput> {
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

	return readText(legacyHookDecode(Buffer.concat(chunks)), options);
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

async function findInput(input: string, options: InputOptions): Promise<GameInput> {
	const naming = (source: string, found: GameInput): GameInput =>
		found.ok ? found : refuse(`Cannot ${options.verb} ${printable(source)}: ${found.reason}`);
	if (input === '-') return naming('the input', await readStream(process.stdin, options));

	const kind = kindOf(input);
	if (kind === 'file') return naming(input, await readStream(createReadStream(input), options));

	const read =
		input === '' && options.verb === 'analyse'
			? readPosition(input, options)
			: readText(input, options);
	// The reader would find a game in the name of a file that is not there: "game 44556.txt".
	const isFileName =
		fileExtension.test(input) && !/\.[a-i]+$/i.test(input) && !(read.ok && isBoard(read.value));
	const isPath = pathStart.test(input) || isFileName;
	if (read.ok && !isPath) return read;
	if (kind === 'folder') return naming(input, refuse('it is a folder; name a file in it'));
	if (read.ok || isPath || fileExtension.test(input)) {
		return naming(input, refuse('there is no such file'));
	}

	return loneWord.test(input)
		? naming(quote(input), refuse(`there is no such file, and as a game, ${read.reason}`))
		: naming('that game', read);
}

/** Ending a typed game closes the keyboard, so no screen can follow it. */
export function isTyped(input: string | undefined): boolean {
	return input === '-' && Boolean(process.stdin.isTTY);
}

export async function readInput(input: string, options: InputOptions): Promise<Reading> {
	if (isTyped(input)) process.stderr.write('Type or paste the game or board. Ctrl-D ends it.\n');
	const found = await findInput(input, options);
	if (!found.ok) throw new CommandError(found.reason);
	return found.value;
}

export function refuseBareBoard({game, setUp = 0}: Position): void {
	if (!isBoard({game, setUp})) return;
	throw new CommandError(
		'That is a board, with no moves to judge. Give it to connect-four analyse.',
	);
}
