// Changing one file that several copies of the program share, with no lock to go stale.
import {closeSync, fsyncSync, openSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {draftExtension, makeFolder, moveIfPresent, randomTag} from './files.js';

const mostAttempts: number = 12;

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
function attempt(path: string, readAndChange: () => string): boolean {
	const draft = `${path}.${randomTag()}${draftExtension}`;
	const descriptor = openSync(draft, 'wx', 0o600);
	try {
		try {
			removeOtherDrafts(path, draft);
			writeFileSync(descriptor, readAndChange());
			fsyncSync(descriptor);
		} finally {
			closeSync(descriptor);
		}

		return moveIfPresent(draft, path);
	} catch (error) {
		rmSync(draft, {force: true});
		throw error;
	}
}

function pause(milliseconds: number): void {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** `readAndChange` reads the file and returns its new text. It may be called more than once. */
export function changeSharedFile(path: string, readAndChange: () => string): void {
	makeFolder(dirname(path));
	for (let attempts = 1; attempts <= mostAttempts; attempts++) {
		if (attempt(path, readAndChange)) return;
		// At random, or two copies could go on removing each other's drafts.
		pause(Math.random() * attempts ** 2);
	}

	throw new Error('another copy keeps changing the file');
}
