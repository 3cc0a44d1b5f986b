// Opens the database's file. If the disk cannot be written, a copy in memory stands in until it can.

import {rmSync} from 'node:fs';
import {causeOf} from '../../storage/files.js';
import type {WaitLimits} from '../rooms/room.js';
import {checkWhole, lostDatabase} from './faults.js';
import {type HostFiles, hasBeenUsed} from './folder.js';
import {migrate, migratedCopyOf, versionOf} from './migrations.js';
import {outdateDeadlines} from './room-rows.js';
import {
	type Connection,
	codeOf,
	connect,
	createPrivately,
	durably,
	inTransaction,
	type Values,
	withFile,
} from './sqlite.js';
import {type Change, directTables, type Tables, tableNames} from './tables.js';
import {type OnRejected, openWriter, type Writer} from './writer.js';

export type Opened = {
	readonly reader: Connection;
	readonly writer: Writer;
	/** Why the file could not be written, if `reader` is only a copy of it. */
	readonly unwritable?: string;
};

export type OpenOptions = {
	readonly limits: WaitLimits;
	/** Fills a new database. */
	readonly onCreated: (tables: Tables) => void;
	/** Brings its rows up to date, at every start. */
	readonly onOpened: (tables: Tables) => void;
	/** Hears that another connection is now to be read. */
	readonly onReader: (reader: Connection) => void;
	readonly onRejected: OnRejected;
};

const diskErrors: RegExp = /^SQLITE_(?:FULL|IOERR|CANTOPEN)/;

export async function openWritable(files: HostFiles, options: OpenOptions): Promise<Opened> {
	// A full disk is found out here, where a failure leaves no lock on the file.
	await withFile(files.database, file => {
		file.exec('PRAGMA stored.journal_mode = WAL');
		if (versionOf(file, 'stored') === 0 && hasBeenUsed(files)) throw lostDatabase(files, 'empty');
	});
	const reader = await connect(files.database);
	const tables = directTables(reader);
	try {
		reader.exec(durably());
		checkWhole(reader, 'quick');
		migrate(reader, () => options.onCreated(tables));
		rmSync(files.firstStart, {force: true});
		inTransaction(reader, () => options.onOpened(tables));
		outdateDeadlines(reader, options.limits);
		return {reader, writer: await openWriter(files.database, reader, options.onRejected)};
	} catch (error) {
		reader.close();
		throw error;
	}
}

async function copyOf(files: HostFiles, {onCreated, onOpened}: OpenOptions): Promise<Connection> {
	const copy = await migratedCopyOf(files.database, empty => {
		if (hasBeenUsed(files)) throw lostDatabase(files, 'empty');
		onCreated(directTables(empty));
	});
	onOpened(directTables(copy));
	return copy;
}

/** Each commit tries the file again. */
async function openCopy(files: HostFiles, options: OpenOptions, cause: unknown): Promise<Opened> {
	const copy = await copyOf(files, options);
	let writer: Writer | undefined;

	// Guests have played on from what the copy was given, so a new file must start the same.
	function fillFromCopy({write}: Tables): void {
		for (const table of tableNames) {
			for (const {id, ...row} of copy.select<Values>(`SELECT * FROM main.${table}`))
				write({table, id: String(id), row});
		}
	}

	async function commit(changes: readonly Change[]): Promise<void> {
		if (!writer) {
			const opened = await openWritable(files, {...options, onCreated: fillFromCopy});
			options.onReader(opened.reader);
			({writer} = opened);
			copy.close();
		}

		await writer.commit(changes);
	}

	const close = async (): Promise<void> => writer?.close();
	const copyTo = async (path: string): Promise<void> => writer?.copyTo(path);
	return {reader: copy, writer: {commit, copyTo, close}, unwritable: causeOf(cause)};
}

export async function openFile(files: HostFiles, options: OpenOptions): Promise<Opened> {
	createPrivately(files.database);
	try {
		return await openWritable(files, options);
	} catch (error) {
		if (!diskErrors.test(codeOf(error))) throw error;
		return openCopy(files, options, error);
	}
}
