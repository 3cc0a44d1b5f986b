// Reading a file within a limit, and saying what is wrong with one.
import {closeSync, constants, fstatSync, openSync, readSync} from 'node:fs';
import {accept, type Result, refuse} from '../rules/result.js';

export const maxFileBytes: number = 1024 * 1024;

export type Fault = {
	readonly kind: 'missing' | 'unreadable' | 'damaged' | 'newer';
	/** Follows the file's name in a message: "is empty". */
	readonly description: string;
};

export function damaged(description: string): Result<never, Fault> {
	return refuse({kind: 'damaged', description});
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
