// The server's files, and the lock by which one process has them.
import {join} from 'node:path';
import {makeFolder} from '../../storage/write-safely.js';
import {connect, createPrivately} from './sqlite.js';

export type HostFiles = Readonly<Record<'database' | 'hostKey' | 'lock' | 'oldFolder', string>>;

export type Lock = {release(): void};

export function hostFilesIn(folder: string): HostFiles {
	return {
		database: join(folder, 'server.db'),
		hostKey: join(folder, 'host-key'),
		lock: join(folder, 'server.lock'),
		oldFolder: join(folder, 'guests'),
	};
}

/**
 * Undefined if another process still has the folder after `waitMs`. The lock is SQLite's own, on an
 * empty file, so it ends with the process however that dies.
 */
export async function lockFolder(folder: string, waitMs: number): Promise<Lock | undefined> {
	const {lock} = hostFilesIn(folder);
	makeFolder(folder);
	createPrivately(lock);
	const connection = await connect(lock, waitMs);
	try {
		connection.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
		return {release: connection.close};
	} catch (error) {
		connection.close();
		if ((error as {code?: string}).code === 'SQLITE_BUSY') return undefined;
		throw error;
	}
}
