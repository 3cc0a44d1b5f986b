// Reads that are bounded, and writes that a kill cannot tear.
import {
	closeSync,
	constants,
	existsSync,
	fstatSync,
	fsyncSync,
	mkdirSync,
	openSync,
	readSync,
	renameSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import {dirname} from 'node:path';
import {accept, type Result, refuse} from '../rules/result.js';

const maxFileBytes: number = 1024 * 1024;
export const draftExtension: string = '.tmp';

export type Fault = {
	readonly kind: 'missing' | 'unreadable' | 'damaged' | 'newer';
	/** Follows the file's name in a message: "is empty". */
	readonly description: string;
};

export function damaged(description: string): Result<never, Fault> {
	return refuse({kind: 'damaged', description});
}

/** Keeps two copies of the program from choosing one name. It need not be secret. */
export function randomTag(): string {
	return Math.random().toString(36).slice(2, 10).padEnd(8, '0');
}

export function isMissing(error: unknown): boolean {
	const {code} = error as NodeJS.ErrnoException;
	return code === 'ENOENT' || code === 'ENOTDIR';
}

function readOpenFile(descriptor: number): Result<Uint8Array, Fault> {
	const stats = fstatSync(descriptor);
	if (!stats.isFile()) return refuse({kind: 'unreadable', description: 'is not a plain file'});
	if (stats.size > maxFileBytes) return damaged('is over 1 MB, which is too large to read');
	const bytes = Buffer.allocUnsafe(stats.size);
	return accept(bytes.subarray(0, readSync(descriptor, bytes)));
}

export function readSmallFile(path: string): Result<Uint8Array, Fault> {
	let descriptor: number | undefined;
	try {
		// Without the second flag, a named pipe would wait for a writer.
		descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
		return readOpenFile(descriptor);
	} catch (error) {
		const kind = isMissing(error) ? 'missing' : 'unreadable';
		return refuse({kind, description: `cannot be read (${causeOf(error)})`});
	} finally {
		if (descriptor !== undefined) closeSync(descriptor);
	}
}

/** "no space left on device", without the code, the call and the path that Node puts round it. */
export function causeOf(error: unknown): string {
	const message = error instanceof Error ? error.message : String(error);
	return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

/** Node's own `recursive` never returns where a folder that exists refuses with ENOENT. */
export function makeFolder(path: string): void {
	if (existsSync(path)) return;
	if (dirname(path) !== path) makeFolder(dirname(path));
	try {
		mkdirSync(path, 0o700);
	} catch (error) {
		if (!existsSync(path)) throw error;
	}
}

/** False if another copy of the program has taken the file first. */
export function moveIfPresent(from: string, to: string): boolean {
	try {
		renameSync(from, to);
		return true;
	} catch (error) {
		if (isMissing(error) && !existsSync(from)) return false;
		throw error;
	}
}

/** `beforeRename` runs once the text is safely on the disk, just before it takes its name. */
export function writeAtomically(path: string, text: string, beforeRename?: () => void): void {
	if (Buffer.byteLength(text) > maxFileBytes) throw new Error('the file would be over 1 MB');
	makeFolder(dirname(path));
	const draft = `${path}.${randomTag()}${draftExtension}`;
	const descriptor = openSync(draft, 'wx', 0o600);
	try {
		try {
			writeFileSync(descriptor, text);
			fsyncSync(descriptor);
		} finally {
			closeSync(descriptor);
		}

		beforeRename?.();
		renameSync(draft, path);
	} catch (error) {
		rmSync(draft, {force: true});
		throw error;
	}
}
