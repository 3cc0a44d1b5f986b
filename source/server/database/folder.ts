// The server's files, and the lock by which one process has them.
import {chownSync, existsSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {makeFolder} from '../../storage/write-safely.js';
import {codeOf, connect, createPrivately} from './sqlite.js';

const names = {
	database: 'server.db',
	wal: 'server.db-wal',
	shm: 'server.db-shm',
	hostKey: 'host-key',
	lock: 'server.lock',
	backupLock: 'backup.lock',
	keptOut: 'kept-out.json',
	/** While this is there, it is no fault to have no database. */
	firstStart: 'first-start',
	oldFolder: 'guests',
} as const;

export type HostFiles = Readonly<Record<keyof typeof names | 'folder', string>>;
export type Lock = {release(): void};

export function hostFilesIn(folder: string): HostFiles {
	const paths = Object.entries(names).map(([file, name]) => [file, join(folder, name)]);
	return {...Object.fromEntries(paths), folder};
}

/**
 * Undefined if another process still has it after `waitMs`. The lock is SQLite's own, on an
 * empty file, so it ends with the process however that dies.
 */
export async function lockFile(path: string, waitMs: number): Promise<Lock | undefined> {
	createPrivately(path);
	const connection = await connect(path, waitMs);
	try {
		connection.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
		return {
			release(): void {
				connection.exec('ROLLBACK');
				connection.close();
			},
		};
	} catch (error) {
		connection.close();
		if (codeOf(error) === 'SQLITE_BUSY') return undefined;
		throw error;
	}
}

/** Whether a server with a database has ever run here. Version 0.1 left none of these. */
export function hasBeenUsed(files: HostFiles): boolean {
	const signs = [files.lock, files.database, files.keptOut];
	return !existsSync(files.firstStart) && signs.some(existsSync);
}

/** Only whoever has this lock writes to the database. */
export function lockFolder(files: HostFiles, waitMs: number): Promise<Lock | undefined> {
	makeFolder(files.folder);
	if (!hasBeenUsed(files)) createPrivately(files.firstStart);
	return lockFile(files.lock, waitMs);
}

/** After sudo, the server's own user must still be able to use them. */
export function giveToOwner(folder: string, paths: readonly string[]): void {
	for (const path of paths.filter(existsSync)) {
		const {uid, gid} = statSync(folder);
		if (statSync(path).uid === 0 && uid !== 0) chownSync(path, uid, gid);
	}
}
