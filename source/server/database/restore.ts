// Going back to a backup, or to nothing. The caller has the folder's lock.

import {chmodSync, copyFileSync, rmSync, statSync, truncateSync, writeFileSync} from 'node:fs';
import {hostKeyFact} from './backup.js';
import {checkWhole, isDamage, sizeOf} from './faults.js';
import type {HostFiles} from './folder.js';
import {type KeptOut, keepOut, keptOutIn, readKeptOut} from './kept-out.js';
import {migratedCopyOf, newestVersion, versionOf} from './migrations.js';
import {replaceFiles} from './replace-files.js';
import {createPrivately, inTransaction, withFile} from './sqlite.js';
import {directTables, readFact} from './tables.js';

export type Restored = {
	/** Where the files that were there have gone, if any. */
	readonly aside: string | undefined;
	/** Those whom the backup would have let in. Undefined if there is no record of who is kept out. */
	readonly keptOut: ReturnType<typeof keepOut> | undefined;
};

/** The database has the last word, if it can still be read. */
async function findKeptOut(files: HostFiles): Promise<KeptOut | undefined> {
	const read = (): Promise<KeptOut> =>
		withFile(files.database, old => keptOutIn(directTables(old), versionOf(old, 'stored') >= 3));
	return sizeOf(files.database) ? read().catch(() => readKeptOut(files)) : readKeptOut(files);
}

/** Brings a copy of a backup up to date, and takes its host key out. */
async function unpack(incoming: HostFiles): Promise<void> {
	const {version, hostKey} = await withFile(incoming.database, copy => {
		const version = versionOf(copy, 'stored');
		const hostKey = version > 0 && readFact(directTables(copy), hostKeyFact);
		if (!hostKey) throw new Error('it is not a backup that connect-four admin made');
		checkWhole(copy, 'integrity');
		directTables(copy).write({table: 'facts', id: hostKeyFact, row: undefined});
		return {version, hostKey};
	});
	writeFileSync(incoming.hostKey, hostKey, {mode: 0o600});
	if (version === newestVersion) return;
	const migrated = await migratedCopyOf(incoming.database);
	truncateSync(incoming.database);
	migrated.run('VACUUM INTO :path', {path: incoming.database});
	migrated.close();
}

export async function restore(files: HostFiles, path: string): Promise<Restored> {
	if (!statSync(path).isFile()) throw new Error('it is not a file');
	let keptOut: Restored['keptOut'];
	const aside = await replaceFiles(files, 'restore', async incoming => {
		copyFileSync(path, incoming.database);
		chmodSync(incoming.database, 0o600);
		await unpack(incoming);
		const since = await findKeptOut(files);
		keptOut = await withFile(incoming.database, copy =>
			inTransaction(copy, () => {
				// A code that has been used since must not work again.
				copy.exec('DELETE FROM link_codes');
				return since && keepOut(directTables(copy), since);
			}),
		);
	});
	rmSync(files.firstStart, {force: true});
	return {aside, keptOut};
}

export async function isDatabaseLost(files: HostFiles): Promise<boolean> {
	if (!sizeOf(files.database)) return true;
	return withFile(files.database, database => {
		checkWhole(database, 'quick');
		return versionOf(database, 'stored') === 0;
	}).catch((error: unknown) => {
		if (isDamage(error)) return true;
		throw error;
	});
}

/** The next server makes a new database. Returns where the old one has gone, if there was one. */
export async function setDatabaseAside(files: HostFiles): Promise<string | undefined> {
	const aside = await replaceFiles(files, 'start', ({database}) => createPrivately(database));
	createPrivately(files.firstStart);
	return aside;
}
