// Opens the database's file. If the disk cannot be written, a copy in memory stands in until it can.
import {causeOf} from '../../storage/files.js';
import type {WaitLimits} from '../rooms/room.js';
import {migrate, versionOf} from './migrations.js';
import {outdateDeadlines} from './room-rows.js';
import {type Connection, connect, createPrivately, type Values} from './sqlite.js';
import {type Change, columnsOf, directTables, type Tables, tableNames} from './tables.js';
import {openWriter, type Writer} from './writer.js';

export type Opened = {
	readonly reader: Connection;
	readonly writer: Writer;
	/** Why the file could not be written, if `reader` is only a copy of it. */
	readonly unwritable?: string;
};

type Options = {
	readonly limits: WaitLimits;
	/** Fills a new database. */
	readonly onCreated: (tables: Tables) => void;
	/** Hears that the file itself is now to be read, in place of the copy. */
	readonly onReader: (reader: Connection) => void;
};

const diskErrors: RegExp = /^SQLITE_(?:FULL|IOERR|READONLY|CANTOPEN)/;

async function openWritable(path: string, {limits, onCreated}: Options): Promise<Opened> {
	const reader = await connect(path);
	try {
		reader.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
		migrate(reader, () => onCreated(directTables(reader)));
		outdateDeadlines(reader, limits);
		return {reader, writer: await openWriter(path, reader)};
	} catch (error) {
		reader.close();
		throw error;
	}
}

async function copyOf(path: string, {onCreated}: Options): Promise<Connection> {
	const copy = await connect(':memory:');
	migrate(copy);
	// To share the file takes room on the disk, and to read it alone takes none.
	copy.exec('PRAGMA locking_mode = EXCLUSIVE');
	copy.run('ATTACH :path AS stored', {path});
	const isNew = versionOf(copy, 'stored') === 0;
	for (const table of isNew ? [] : tableNames) {
		const columns = columnsOf(copy, table, 'stored').join();
		copy.exec(`INSERT INTO main.${table} (${columns}) SELECT ${columns} FROM stored.${table}`);
	}

	copy.exec('DETACH stored');
	if (isNew) onCreated(directTables(copy));
	return copy;
}

/** Each commit tries the file again. */
async function openCopy(path: string, options: Options, cause: unknown): Promise<Opened> {
	const copy = await copyOf(path, options);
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
			const opened = await openWritable(path, {...options, onCreated: fillFromCopy});
			options.onReader(opened.reader);
			({writer} = opened);
			copy.close();
		}

		await writer.commit(changes);
	}

	const close = async (): Promise<void> => writer?.close();
	return {reader: copy, writer: {commit, close}, unwritable: causeOf(cause)};
}

export async function openFile(path: string, options: Options): Promise<Opened> {
	createPrivately(path);
	try {
		return await openWritable(path, options);
	} catch (error) {
		if (!diskErrors.test(String((error as {code?: string}).code))) throw error;
		return openCopy(path, options, error);
	}
}
