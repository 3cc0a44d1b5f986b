// The database of a running server: what it may ask, and how far saving has got.

import {accept, type Result, refuse} from '../../rules/result.js';
import {causeOf} from '../../storage/files.js';
import {count} from '../../text/words.js';
import type {Log} from '../log.js';
import type {WaitLimits} from '../rooms/room.js';
import {hostFilesIn, type Lock, lockFolder} from './folder.js';
import {migrate} from './migrations.js';
import {refuseIfOldServerRuns} from './old-files.js';
import {importOldFolder} from './old-import.js';
import {openFile} from './open-file.js';
import {type Connection, connect} from './sqlite.js';
import {type Change, directTables, type Tables} from './tables.js';
import {layUnsavedRowsOver} from './unsaved-rows.js';
import {createWriteQueue, type Saving} from './write-queue.js';
import type {Writer} from './writer.js';

export type Database = {
	/** Nothing here waits for a write, and a query sees every change at once. */
	readonly tables: Tables;
	/** The same tables in memory, for guests who are not remembered after their visit. */
	readonly scratch: Tables;
	readonly saving: Saving;
	/** Why the file could not be written at the start, if that is so. */
	readonly unwritable: string | undefined;
	bytes(): number;
	/** Ends in bounded time, and says what could not be saved, if anything. */
	close(): Promise<string | undefined>;
};

type Options = {
	/** The host key, from which an older server made its guests' tags. */
	readonly secret: string;
	readonly limits: WaitLimits;
	readonly log: Log;
	/** For a test to stall or fail the commits. */
	readonly wrapCommit?: ((commit: Writer['commit']) => Writer['commit']) | undefined;
};

/** Long enough for a server that is stopping to let go. */
const lockWaitMs: number = 1500;

function describeUnsaved(changes: readonly Change[]): string | undefined {
	const rooms = changes.filter(({table}) => table === 'rooms');
	const others = changes.filter(({table}) => table !== 'rooms');
	const people = new Set(others.flatMap(({shownTo = []}) => shownTo));
	const ids = rooms.slice(0, 10).map(({id}) => id);
	const parts = [
		rooms.length > 0 && `${count(rooms.length, 'game')} between guests (room ${ids.join(', ')})`,
		people.size > 0 && `the history or settings of ${count(people.size, 'guest')}`,
	].filter(Boolean);
	if (parts.length > 0) return `the latest changes to ${parts.join(', and to ')}`;
	return changes.length > 0 ? 'the time on the game clocks' : undefined;
}

async function open(folder: string, lock: Lock, options: Options): Promise<Database> {
	const {log, wrapCommit = commit => commit} = options;
	const files = hostFilesIn(folder);
	await refuseIfOldServerRuns(files.oldFolder);
	const opened = await openFile(files.database, {
		limits: options.limits,
		onCreated: tables => importOldFolder(files.oldFolder, tables, options),
		onReader(file: Connection): void {
			unsavedRows.moveTo(file);
			reader = file;
		},
	});
	const {writer, unwritable} = opened;
	let {reader} = opened;
	const unsavedRows = layUnsavedRowsOver(reader);
	const memory = await connect(':memory:');
	migrate(memory);
	const queue = createWriteQueue(wrapCommit(writer.commit), unsavedRows, log);

	return {
		tables: {select: (sql, values) => reader.select(sql, values), write: queue.add},
		scratch: directTables(memory),
		saving: queue,
		unwritable,
		bytes: (): number =>
			reader.select<{bytes: number}>(
				`SELECT (page_count - freelist_count) * page_size AS bytes
				FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
			)[0]?.bytes ?? 0,
		async close(): Promise<string | undefined> {
			const unsaved = await queue.close();
			// A write that has stalled may yet finish, so only the end of the process frees the folder.
			if (unsaved.length > 0) return describeUnsaved(unsaved);
			await writer.close();
			lock.release();
			return undefined;
		},
	};
}

/** Refuses a folder that another server has, or a database that cannot be read. */
export async function openDatabase(
	folder: string,
	options: Options,
): Promise<Result<Database, string>> {
	const lock = await lockFolder(folder, lockWaitMs);
	if (!lock) {
		return refuse(
			`Another server is using ${folder}. Stop it, or give this one its own XDG_DATA_HOME.`,
		);
	}

	try {
		return accept(await open(folder, lock, options));
	} catch (error) {
		lock.release();
		return refuse(`Cannot use ${hostFilesIn(folder).database}: ${causeOf(error)}.`);
	}
}
