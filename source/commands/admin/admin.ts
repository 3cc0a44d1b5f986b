import {existsSync} from 'node:fs';
import {resolve} from 'node:path';
import {backUp, restore} from '../../server/database/backup.js';
import {hostFilesIn, lockFolder} from '../../server/database/folder.js';
import {newestVersion, versionOf} from '../../server/database/migrations.js';
import {type Connection, connect} from '../../server/database/sqlite.js';
import {directTables} from '../../server/database/tables.js';
import {causeOf} from '../../storage/files.js';
import {printable} from '../../text/printable.js';
import {CommandError, exitCodes, print} from '../process/output.js';
import {hostFolder} from '../process/storage.js';
import {allow, listPeople, remove} from './people.js';

export type AdminOptions = {
	readonly task: 'people' | 'remove' | 'allow' | 'backup' | 'restore';
	/** A name or a file. */
	readonly subject: string;
};

function failing(action: string): (error: unknown) => never {
	return error => {
		throw new CommandError(`Cannot ${action}: ${causeOf(error)}.`);
	};
}

async function openDatabase(folder: string): Promise<Connection> {
	const path = hostFilesIn(folder).database;
	const connection = existsSync(path) ? await connect(path) : undefined;
	const version = await Promise.resolve(connection)
		.then(each => each && versionOf(each))
		.catch(failing(`use ${path}`));
	if (connection && version === newestVersion) return connection;
	if (version)
		throw new CommandError(
			`${path} is from an older version. Start connect-four serve first, to bring it up to date.`,
		);
	throw new CommandError(
		`There is no server's database in ${folder}. Start connect-four serve first. If it runs as another user, run admin as that user.`,
	);
}

async function isServing(folder: string): Promise<boolean> {
	const lock = await lockFolder(folder, 0);
	lock?.release();
	return !lock;
}

async function restoreFrom(folder: string, file: string): Promise<string> {
	const lock = await lockFolder(folder, 0);
	if (!lock) throw new CommandError(`A server is running in ${folder}. Stop it, and then restore.`);
	const aside = await restore(folder, file)
		.catch(failing(`restore ${file}`))
		.finally(lock.release);
	return `Restored ${file}.${aside ? ` What was there before is in ${aside}.` : ''}`;
}

async function carryOut(folder: string, {task, subject}: AdminOptions): Promise<string> {
	if (task === 'restore') return restoreFrom(folder, subject);
	const database = await openDatabase(folder);
	const tables = directTables(database);
	switch (task) {
		case 'people':
			return listPeople(tables, await isServing(folder));
		case 'remove':
			return remove(tables, subject);
		case 'allow':
			return allow(tables, subject);
		case 'backup':
			await backUp(folder, database, resolve(subject)).catch(failing(`back up to ${subject}`));
			return `Backed up to ${subject}. It holds the host key, so keep it private.`;
	}
}

export async function admin(options: AdminOptions): Promise<number> {
	const lines = (await carryOut(hostFolder(), options)).trimEnd().split('\n');
	await print(lines.map(line => `${printable(line)}\n`).join(''));
	return exitCodes.done;
}
