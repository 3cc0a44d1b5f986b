// A server's hold on its folder.

import {existsSync, statSync} from 'node:fs';
import {writeSafely} from '../../storage/write-safely.js';
import {HostFault} from '../host-fault.js';
import {type HostKey, loadHostKey} from '../ssh/host-key.js';
import {checkDatabaseIsThere, checkHostKeyIsThere, checkPermissions} from './faults.js';
import {type HostFiles, type Lock, lockFolder} from './folder.js';
import {finishReplacing} from './replace-files.js';

export type Claim = Lock & {
	readonly hostKey: HostKey;
	/** Whether the lock's file and the key are still in their places. */
	isWhole(): boolean;
	/** Makes them again, after someone has deleted them. */
	renew(): Promise<void>;
};

/** Long enough for a server that is stopping, or `admin`, to let go. */
const lockWaitMs: number = 1500;

export function inodeOf(path: string): bigint | undefined {
	return statSync(path, {bigint: true, throwIfNoEntry: false})?.ino;
}

async function takeLock(files: HostFiles): Promise<Lock & {readonly inode: bigint | undefined}> {
	const lock = await lockFolder(files, lockWaitMs);
	if (lock) return {...lock, inode: inodeOf(files.lock)};
	throw new HostFault(
		`Another server is using ${files.folder}. Stop it, or run this one as another user.`,
	);
}

export async function claimFolder(files: HostFiles): Promise<Claim> {
	checkPermissions(files);
	let lock = await takeLock(files);
	try {
		finishReplacing(files);
		checkDatabaseIsThere(files);
		checkHostKeyIsThere(files);
		const hostKey = loadHostKey(files.hostKey);
		return {
			hostKey,
			release: () => lock.release(),
			isWhole: () => inodeOf(files.lock) === lock.inode && existsSync(files.hostKey),
			async renew(): Promise<void> {
				if (inodeOf(files.lock) !== lock.inode) lock = await takeLock(files);
				if (!existsSync(files.hostKey)) writeSafely(files.hostKey, () => hostKey.text);
			},
		};
	} catch (error) {
		lock.release();
		throw error;
	}
}
