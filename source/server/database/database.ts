// The database of a running server: what it may ask, and how far saving has got.

import {existsSync} from 'node:fs';
import {accept, type Result, refuse} from '../../rules/result.js';
import {count} from '../../text/words.js';
import type {Limits} from '../limits.js';
import type {Log} from '../log.js';
import type {HostKey} from '../ssh/host-key.js';
import {type Claim, claimFolder} from './claim.js';
import {explainFault} from './faults.js';
import {type HostFiles, hostFilesIn} from './folder.js';
import {keepOut, readKeptOut, writeKeptOut} from './kept-out.js';
import {migrate} from './migrations.js';
import {refuseIfOldServerRuns} from './old-files.js';
import {importOldFolder} from './old-import.js';
import {peopleRowsIn} from './people-rows.js';
import {openGuarded} from './rescue.js';
import {type Connection, connect} from './sqlite.js';
import {type Change, directTables, type TableName, type Tables, writeFact} from './tables.js';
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
	readonly hostKey: HostKey;
	/** Waits a little for all that has been written so far, and says what is still unsaved, if anything. */
	unsaved(): Promise<string | undefined>;
	/** How many rows have been set aside since the start. */
	rejectedCount(): number;
	/** Ends in bounded time, and says what could not be saved, if anything. */
	close(): Promise<string | undefined>;
};

type Options = {
	readonly limits: Limits;
	readonly log: Log;
	/** For a test to stall or fail the commits. */
	readonly wrapCommit?: ((commit: Writer['commit']) => Writer['commit']) | undefined;
};

const lookEveryMs: number = 1000;
const keptOutTables: readonly TableName[] = ['removals', 'unlinks'];
const hostsTables: readonly TableName[] = [...keptOutTables, 'link_codes', 'leagues'];

function describeUnsaved(changes: readonly Change[]): string | undefined {
	const rooms = changes.filter(({table}) => table === 'rooms');
	const others = changes.filter(({table}) => table !== 'rooms');
	const people = new Set(others.flatMap(({shownTo = []}) => shownTo));
	const ids = rooms.slice(0, 10).map(({id}) => id);
	const parts = [
		rooms.length > 0 && `${count(rooms.length, 'game')} between guests (room ${ids.join(', ')})`,
		people.size > 0 && `the history or settings of ${count(people.size, 'guest')}`,
		changes.some(({table}) => hostsTables.includes(table)) && 'removals, keys or leagues',
	].filter(Boolean);
	if (parts.length > 0) return `the latest changes to ${parts.join(', and to ')}`;
	return changes.length > 0 ? 'the time on the game clocks' : undefined;
}

async function open(files: HostFiles, claim: Claim, options: Options): Promise<Database> {
	const {log, limits, wrapCommit = commit => commit} = options;
	const {hostKey} = claim;
	let rejectedCount = 0;
	await refuseIfOldServerRuns(files.oldFolder);
	const opened = await openGuarded(files, claim, {
		limits,
		log,
		onCreated(tables: Tables): void {
			const keptOut = readKeptOut(files);
			if (keptOut) keepOut(tables, keptOut);
		},
		onOpened(tables: Tables): void {
			peopleRowsIn(tables).addMissingLooks();
			importOldFolder(files.oldFolder, tables, {...options, secret: hostKey.text});
		},
		onReader(file: Connection): void {
			unsavedRows.moveTo(file);
			reader = file;
		},
		onRejected({table, id}: Change, cause: string): void {
			rejectedCount++;
			log(
				`warning: SQLite rejected row ${id} of ${table} (${cause}). It is set aside in the table rejected.`,
			);
		},
	});
	const {writer, unwritable} = opened;
	let {reader} = opened;
	const unsavedRows = layUnsavedRowsOver(reader);
	const memory = await connect(':memory:');
	migrate(memory);

	let isKeptOutStale = true;
	async function commit(changes: readonly Change[]): Promise<void> {
		await writer.commit(changes);
		isKeptOutStale ||=
			changes.some(({table}) => keptOutTables.includes(table)) || !existsSync(files.keptOut);
		try {
			if (isKeptOutStale) writeKeptOut(files, tables);
			isKeptOutStale = false;
		} catch {
			// The database has it all, and the next commit tries the copy again.
		}
	}

	const queue = createWriteQueue(wrapCommit(commit), unsavedRows, log);
	const tables: Tables = {select: (sql, values) => reader.select(sql, values), write: queue.add};

	/** It takes a commit to mend the files, and nobody may be playing. */
	function lookAtFiles(): void {
		if (opened.hasLostFiles()) writeFact(tables, 'files lost', new Date().toISOString());
	}

	const looking = setInterval(lookAtFiles, lookEveryMs).unref();
	return {
		tables,
		scratch: directTables(memory),
		saving: queue,
		unwritable,
		hostKey,
		async unsaved(): Promise<string | undefined> {
			lookAtFiles();
			return describeUnsaved(await queue.settle());
		},
		rejectedCount: () => rejectedCount,
		async close(): Promise<string | undefined> {
			clearInterval(looking);
			const unsaved = await queue.close();
			// A write that has stalled may yet finish, so only the end of the process frees the folder.
			if (unsaved.length > 0) return describeUnsaved(unsaved);
			await writer.close();
			claim.release();
			return undefined;
		},
	};
}

/** Refuses a folder that another server has, or whose files are lost or cannot be used. */
export async function openDatabase(
	folder: string,
	options: Options,
): Promise<Result<Database, string>> {
	const files = hostFilesIn(folder);
	let claim: Claim | undefined;
	try {
		claim = await claimFolder(files);
		return accept(await open(files, claim, options));
	} catch (error) {
		claim?.release();
		return refuse(explainFault(files, error));
	}
}
