// A backup is one SQLite file: the database, with the host key among its facts.
import {
	chmodSync,
	chownSync,
	closeSync,
	copyFileSync,
	existsSync,
	fsyncSync,
	openSync,
	readFileSync,
	realpathSync,
	renameSync,
	rmSync,
	statSync,
} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {stampOf} from '../../storage/game-folder.js';
import {
	draftExtension,
	flushFolder,
	makeFolder,
	moveIfPresent,
	randomTag,
	writeSafely,
} from '../../storage/write-safely.js';
import {hostFilesIn} from './folder.js';
import {versionOf} from './migrations.js';
import {type Connection, connect, createPrivately} from './sqlite.js';
import {directTables, readFact, writeFact} from './tables.js';

const hostKeyFact: string = 'host key';

/** Makes a private file beside `path`, which takes that name only once it is whole and flushed. */
async function makeWhole(path: string, fill: (draft: string) => Promise<void>): Promise<void> {
	const draft = `${path}.${randomTag()}${draftExtension}`;
	createPrivately(draft);
	try {
		await fill(draft);
		const descriptor = openSync(draft, 'r+');
		fsyncSync(descriptor);
		closeSync(descriptor);
		renameSync(draft, path);
		flushFolder(dirname(path));
	} finally {
		for (const suffix of ['', '-journal', '-wal', '-shm']) rmSync(draft + suffix, {force: true});
	}
}

/** Throws unless the file is a backup of ours, and whole. */
function hostKeyIn(backup: Connection): string {
	const hostKey = versionOf(backup) > 0 && readFact(directTables(backup), hostKeyFact);
	if (!hostKey) throw new Error('it is not a backup that connect-four admin made');
	const [check] = backup.select<{integrity_check: string}>('PRAGMA integrity_check(1)');
	if (check?.integrity_check !== 'ok') throw new Error('it is damaged');
	return hostKey;
}

/** A slip of the hand must not write over the database itself, or anything else that matters. */
async function mayReplace(path: string): Promise<boolean> {
	if (!existsSync(path)) return true;
	const stats = statSync(path);
	if (!stats.isFile() || stats.size === 0) return stats.isFile();
	try {
		return Boolean(readFact(directTables(await connect(path)), hostKeyFact));
	} catch {
		return false;
	}
}

/** It may run beside a server: it copies the database as it stood at one moment. */
export async function backUp(folder: string, database: Connection, path: string): Promise<void> {
	const hostKey = readFileSync(hostFilesIn(folder).hostKey, 'utf8');
	if (!(await mayReplace(path))) throw new Error('it exists, and is not an earlier backup');
	await makeWhole(existsSync(path) ? realpathSync(path) : path, async draft => {
		database.run('VACUUM INTO :draft', {draft});
		const copy = await connect(draft);
		writeFact(directTables(copy), hostKeyFact, hostKey);
		copy.exec('DELETE FROM visitors');
		hostKeyIn(copy);
		copy.close();
	});
}

/** The caller holds the folder's lock. Returns where the files that were there have gone, if any. */
export async function restore(folder: string, path: string): Promise<string | undefined> {
	const files = hostFilesIn(folder);
	const aside = join(folder, `before-restore-${stampOf(new Date())}`);
	await makeWhole(files.database, async draft => {
		copyFileSync(path, draft);
		chmodSync(draft, 0o600);
		const copy = await connect(draft);
		const hostKey = hostKeyIn(copy);
		directTables(copy).write({table: 'facts', id: hostKeyFact, row: undefined});
		copy.close();

		const old = [...['', '-wal', '-shm'].map(suffix => files.database + suffix), files.hostKey];
		for (const file of old.filter(existsSync)) {
			makeFolder(aside);
			moveIfPresent(file, join(aside, basename(file)));
		}

		writeSafely(files.hostKey, () => hostKey);
	});

	// Under sudo, the server's own user must still be able to read them.
	const {uid, gid} = statSync(folder);
	for (const file of [files.database, files.hostKey, files.lock]) {
		if (statSync(file).uid !== uid) chownSync(file, uid, gid);
	}

	return existsSync(aside) ? aside : undefined;
}
