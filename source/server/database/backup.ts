// A backup is one SQLite file: the database, with the host key among its facts.
import {existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {draftExtension, flushFolder} from '../../storage/write-safely.js';
import {checkWhole} from './faults.js';
import {type HostFiles, lockFile} from './folder.js';
import {flushFile} from './replace-files.js';
import {type Connection, createPrivately, withFile} from './sqlite.js';
import {directTables, readFact, writeFact} from './tables.js';

export const hostKeyFact: string = 'host key';

/** Milliseconds to wait for another backup of this server. */
const lockWaitMs: number = 60_000;

type Origin = {readonly id: string | undefined; readonly people: readonly string[]};

function originOf(connection: Connection): Origin {
	const people = connection.select<{id: string}>('SELECT id FROM people').map(({id}) => id);
	return {id: readFact(directTables(connection), 'database'), people};
}

/** Before version 3 a database had no id. There it goes by the people, whose ids are random too. */
function isEarlierOf(backup: Origin, database: Origin): boolean {
	if (backup.id) return backup.id === database.id;
	const known = new Set(database.people);
	return backup.people.length === 0 || backup.people.some(id => known.has(id));
}

/** A slip of the hand must not write over the database itself, or anything else that matters. */
async function checkMayReplace(files: HostFiles, path: string, database: Origin): Promise<void> {
	const stats = statSync(path, {throwIfNoEntry: false});
	if (
		!stats ||
		(stats.isFile() && stats.size === 0 && dirname(path) !== realpathSync(files.folder))
	)
		return;
	const backup = await withFile(path, connection =>
		readFact(directTables(connection), hostKeyFact) ? originOf(connection) : undefined,
	).catch(() => undefined);
	if (!backup) throw new Error('it exists, and is not an earlier backup');
	if (!isEarlierOf(backup, database))
		throw new Error('it is a backup of another database, with other games. Choose another name');
}

async function copyTo(files: HostFiles, path: string): Promise<void> {
	const hostKey = readFileSync(files.hostKey, 'utf8');
	const origin = await withFile(files.database, originOf);
	await checkMayReplace(files, path, origin);
	// The same name every time, so the next backup clears away what a killed one has left.
	const draft = join(dirname(path), `connect-four-${origin.id ?? 'backup'}${draftExtension}`);
	const removeDraft = (): void => {
		for (const suffix of ['', '-journal']) rmSync(draft + suffix, {force: true});
	};

	removeDraft();
	try {
		createPrivately(draft);
		await withFile(files.database, database => database.run('VACUUM stored INTO :draft', {draft}));
		await withFile(draft, copy => {
			copy.exec('DELETE FROM visitors');
			checkWhole(copy, 'integrity');
		});
		flushFile(draft);
		// The key goes in after all the slow work, so that a kill seldom leaves it lying there.
		await withFile(draft, copy => writeFact(directTables(copy), hostKeyFact, hostKey));
		flushFile(draft);
		renameSync(draft, path);
		flushFolder(dirname(path));
	} finally {
		removeDraft();
	}
}

/** It may run beside a server: it only reads, and copies the database as it stood at one moment. */
export async function backUp(files: HostFiles, path: string): Promise<void> {
	const lock = await lockFile(files.backupLock, lockWaitMs);
	if (!lock) throw new Error('another backup is still running');
	await copyTo(files, existsSync(path) ? realpathSync(path) : path).finally(lock.release);
}
