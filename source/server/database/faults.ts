// What keeps a server from starting on its folder, and the cure.

import {accessSync, constants, existsSync, statSync} from 'node:fs';
import {causeOf} from '../../storage/files.js';
import {HostFault} from '../host-fault.js';
import {type HostFiles, hasBeenUsed} from './folder.js';
import {type Connection, codeOf} from './sqlite.js';

const restoring: string = 'To go back to a backup, run connect-four admin restore FILE.';

export function lostDatabase(
	{database}: HostFiles,
	how: 'missing' | 'empty' | 'damaged',
): HostFault {
	const used = how === 'damaged' ? '' : ', though a server has used this folder';
	return new HostFault(
		`${database} is ${how}${used}. ${restoring} To start again with no games, run connect-four admin start-afresh.`,
	);
}

export function lostHostKey(path: string, how: 'missing' | 'damaged'): HostFault {
	return new HostFault(
		`The host key ${path} is ${how}. Put a copy of it back. ${restoring} To keep the games and make a new key, which every guest's ssh will warn of, run connect-four admin start-afresh.`,
	);
}

export function sizeOf(path: string): number | undefined {
	return statSync(path, {throwIfNoEntry: false})?.size;
}

/** SQLite would open a read-only file without a word, and never write to it again. */
export function checkPermissions(files: HostFiles): void {
	const {folder, database, wal, shm, lock} = files;
	for (const path of [folder, database, wal, shm, lock].filter(existsSync)) {
		try {
			accessSync(path, constants.R_OK | constants.W_OK);
		} catch (error) {
			const cure =
				codeOf(error) === 'EROFS'
					? 'Mount that disk so that it can be written.'
					: 'Let this user read and write it: on Linux or macOS, with chown and chmod.';
			throw new HostFault(`Cannot use ${path}: ${causeOf(error)}. ${cure}`);
		}
	}
}

/** This comes before the file is opened, because SQLite deletes the log of an empty database. */
export function checkDatabaseIsThere(files: HostFiles): void {
	const size = sizeOf(files.database);
	if (!size && hasBeenUsed(files)) throw lostDatabase(files, size === 0 ? 'empty' : 'missing');
}

export function checkHostKeyIsThere(files: HostFiles): void {
	const hasHadGuests = Boolean(sizeOf(files.database)) || existsSync(files.oldFolder);
	if (hasHadGuests && !existsSync(files.hostKey)) throw lostHostKey(files.hostKey, 'missing');
}

export function isDamage(error: unknown): boolean {
	return /^SQLITE_(?:CORRUPT|NOTADB)/.test(codeOf(error));
}

/** `quick` reads every page too, but does not compare the indexes with their tables. */
export function checkWhole(connection: Connection, how: 'quick' | 'integrity'): void {
	const [row = {}] = connection.select<Record<string, string>>(`PRAGMA ${how}_check(1)`);
	if (Object.values(row)[0] !== 'ok')
		throw Object.assign(new Error('it is damaged'), {code: 'SQLITE_CORRUPT'});
}

/** Any error from opening the database, as the host should read it. */
export function explainFault(files: HostFiles, error: unknown): string {
	if (error instanceof HostFault) return error.message;
	if (isDamage(error)) return lostDatabase(files, 'damaged').message;
	return `Cannot use ${files.database}: ${causeOf(error)}.`;
}
