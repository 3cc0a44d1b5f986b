// The one way that a file is written. Neither a kill, a power cut nor a second copy of the program
// can tear it or lose a change, and there is no lock to go stale.
import {
	closeSync,
	existsSync,
	fsyncSync,
	mkdirSync,
	openSync,
	readdirSync,
	realpathSync,
	renameSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {isMissing, maxFileBytes} from './files.js';

export const draftExtension: string = '.tmp';

const mostAttempts: number = 12;

/** Windows gives these while a virus scanner or an indexer has the file open. */
const passingErrors: readonly unknown[] = ['EPERM', 'EBUSY'];

/** Keeps two copies of the program from choosing one name. It need not be secret. */
export function randomTag(): string {
	return Math.random().toString(36).slice(2, 10).padEnd(8, '0');
}

/** A new name outlasts a power cut only once its folder is flushed. See fsync(2). */
export function flushFolder(path: string): void {
	let descriptor: number | undefined;
	try {
		descriptor = openSync(path, 'r');
		fsyncSync(descriptor);
	} catch {
		// Windows and some mounts cannot flush a folder. The file is in its place all the same.
	} finally {
		if (descriptor !== undefined) closeSync(descriptor);
	}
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

	flushFolder(dirname(path));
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

function removeOtherDrafts(path: string, own: string): void {
	for (const name of readdirSync(dirname(path))) {
		const isDraft = name.startsWith(`${basename(path)}.`) && name.endsWith(draftExtension);
		if (isDraft && name !== basename(own)) rmSync(join(dirname(path), name), {force: true});
	}
}

/**
 * Each copy makes its draft, removes every other, and only then reads. So of two that overlap,
 * either one reads what the other wrote, or one finds its draft gone and starts again.
 */
function attempt(path: string, makeText: () => string, beforeRename?: () => void): boolean {
	const draft = `${path}.${randomTag()}${draftExtension}`;
	const descriptor = openSync(draft, 'wx', 0o600);
	try {
		try {
			removeOtherDrafts(path, draft);
			const text = makeText();
			if (Buffer.byteLength(text) > maxFileBytes) throw new Error('the file would be over 1 MB');
			writeFileSync(descriptor, text);
			fsyncSync(descriptor);
		} finally {
			closeSync(descriptor);
		}

		beforeRename?.();
		return moveIfPresent(draft, path);
	} catch (error) {
		rmSync(draft, {force: true});
		throw error;
	}
}

function pause(milliseconds: number): void {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/**
 * `makeText` may read the file, to change it. `beforeRename` runs once the text is on the disk, just
 * before it takes its name. Both may be called more than once.
 */
export function writeSafely(path: string, makeText: () => string, beforeRename?: () => void): void {
	// A link into a folder of dotfiles stays a link.
	const target = existsSync(path) ? realpathSync(path) : path;
	makeFolder(dirname(target));
	for (let attempts = 1; attempts <= mostAttempts; attempts++) {
		// At random, or two copies could go on removing each other's drafts.
		if (attempts > 1) pause(Math.random() * attempts ** 2);
		try {
			if (!attempt(target, makeText, beforeRename)) continue;
			flushFolder(dirname(target));
			return;
		} catch (error) {
			const {code} = error as NodeJS.ErrnoException;
			if (!passingErrors.includes(code) || attempts === mostAttempts) throw error;
		}
	}

	throw new Error('another copy keeps changing the file');
}
