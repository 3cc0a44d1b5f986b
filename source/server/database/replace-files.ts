// Replaces the database, and perhaps the host key, so that a kill leaves all the old or all the new.
// The new files are made in `incoming.tmp/`. Its rename is the moment of change: whoever next has the
// folder's lock then finishes moving them in.
import {
	closeSync,
	existsSync,
	fsyncSync,
	openSync,
	readdirSync,
	renameSync,
	rmdirSync,
	rmSync,
} from 'node:fs';
import {basename, join} from 'node:path';
import {stampOf} from '../../storage/game-folder.js';
import {flushFolder, makeFolder, moveIfPresent} from '../../storage/write-safely.js';
import {giveToOwner, type HostFiles, hostFilesIn} from './folder.js';

const draftName: string = 'incoming.tmp';
const readyPrefix: string = 'incoming-';

export function flushFile(path: string): void {
	const descriptor = openSync(path, 'r+');
	try {
		fsyncSync(descriptor);
	} finally {
		closeSync(descriptor);
	}
}

/** Each step can be taken again after a kill. Returns where the old files have gone, if there were any. */
function moveIn(files: HostFiles, ready: string): string | undefined {
	const incoming = hostFilesIn(join(files.folder, ready));
	const aside = join(files.folder, ready.replace(readyPrefix, 'before-'));
	// The log of one database must never meet another.
	const displaced = {
		hostKey: [files.hostKey],
		database: [files.wal, files.shm, files.database],
	};
	for (const file of ['hostKey', 'database'] as const) {
		if (!existsSync(incoming[file])) continue;
		for (const old of displaced[file].filter(existsSync)) {
			makeFolder(aside);
			moveIfPresent(old, join(aside, basename(old)));
		}

		flushFolder(aside);
		flushFolder(files.folder);
		renameSync(incoming[file], files[file]);
	}

	flushFolder(files.folder);
	rmdirSync(incoming.folder);
	giveToOwner(files.folder, [aside]);
	return existsSync(aside) ? aside : undefined;
}

/** The caller has the folder's lock. */
export function finishReplacing(files: HostFiles): void {
	rmSync(join(files.folder, draftName), {recursive: true, force: true});
	for (const name of readdirSync(files.folder).filter(each => /^incoming-\w+-\d+T\d+Z$/.test(each)))
		moveIn(files, name);
}

/** The caller has the folder's lock. The old files go to `before-EVENT-DATE/`, which is returned. */
export async function replaceFiles(
	files: HostFiles,
	event: string,
	make: (incoming: HostFiles) => Promise<void> | void,
): Promise<string | undefined> {
	const incoming = hostFilesIn(join(files.folder, draftName));
	const ready = `${readyPrefix}${event}-${stampOf(new Date())}`;
	finishReplacing(files);
	makeFolder(incoming.folder);
	try {
		await make(incoming);
		const made = [incoming.database, incoming.hostKey].filter(existsSync);
		for (const file of made) flushFile(file);
		giveToOwner(files.folder, [incoming.folder, ...made]);
		flushFolder(incoming.folder);
		renameSync(incoming.folder, join(files.folder, ready));
	} finally {
		rmSync(incoming.folder, {recursive: true, force: true});
	}

	flushFolder(files.folder);
	return moveIn(files, ready);
}
