// A server holds its folder by listening on a socket there. Unlike a process number in a file,
// that ends with the process however it dies, and means the same in every container.
import {once} from 'node:events';
import {chmod, mkdtemp, readdir, rm, symlink} from 'node:fs/promises';
import {connect, createServer} from 'node:net';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout as wait} from 'node:timers/promises';
import {randomTag} from '../../storage/write-safely.js';

export type Lock = {release(): Promise<void>};

const extension: string = '.lock';

/** A socket's whole path must fit in about 100 bytes. */
const longestFolder: number = 80;

/** Long enough for a server that is stopping to let go. */
const attempts: number = 8;
const pauseMs: number = 150;

async function isHeld(path: string): Promise<boolean> {
	const socket = connect(path);
	try {
		await once(socket, 'connect');
		return true;
	} catch (error) {
		const {code = ''} = error as NodeJS.ErrnoException;
		if (!['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes(code)) return true;
		await rm(path, {force: true});
		return false;
	} finally {
		socket.destroy();
	}
}

/** Each listens first and looks second, so of two that start at once, both cannot win. */
async function tryLock(folder: string, shortPath: string): Promise<Lock | undefined> {
	const own = randomTag() + extension;
	const listener = createServer(socket => socket.destroy()).listen(join(shortPath, own));
	await once(listener.unref(), 'listening');
	async function release(): Promise<void> {
		listener.close();
		await rm(join(folder, own), {force: true});
	}

	const locks = (await readdir(folder)).filter(name => name.endsWith(extension));
	const others = locks.filter(name => name !== own).map(name => isHeld(join(shortPath, name)));
	if ((await Promise.all(others)).includes(true) || !locks.includes(own)) {
		await release();
		return undefined;
	}

	await chmod(join(folder, own), 0o600);
	return {release};
}

/** Undefined if another server has the folder. */
export async function lockFolder(folder: string): Promise<Lock | undefined> {
	const isLong = Buffer.byteLength(folder) > longestFolder;
	const spare = isLong ? await mkdtemp(join(tmpdir(), 'c4-')) : undefined;
	const shortPath = spare ? join(spare, 'to') : folder;
	try {
		if (spare) await symlink(folder, shortPath);
		for (let attempt = 0; attempt < attempts; attempt++) {
			const lock = await tryLock(folder, shortPath);
			if (lock) return lock;
			await wait(pauseMs * (0.5 + Math.random()));
		}

		return undefined;
	} finally {
		if (spare) await rm(spare, {recursive: true, force: true});
	}
}
