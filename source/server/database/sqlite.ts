// libsql, and the little of it that we use. Only `serve` and `admin` load it.

import {closeSync, existsSync, openSync, statSync} from 'node:fs';
import {arch, platform} from 'node:os';
import {HostFault} from '../host-fault.js';
import {explainMissingLibsql} from './missing-libsql.js';

export type Values = Readonly<Record<string, string | number | null>>;

type Statement = {run(values: Values): unknown; all(values: Values): unknown[]};

/** A connection that waits for the disk. SQL takes its values by name, and never as text. */
export type Connection = {
	select<Row>(sql: string, values?: Values): Row[];
	run(sql: string, values: Values): void;
	exec(sql: string): void;
	close(): void;
};

/** Its `exec` waits for the disk on another thread. */
export type BackgroundConnection = {
	prepare(sql: string): Promise<Statement>;
	exec(sql: string): Promise<void>;
	close(): void;
};

/** Milliseconds to wait for another process that is writing. */
const usualTimeout: number = 5000;

/** On macOS, a plain fsync leaves the write in the drive's cache. */
export function durably(schema: 'main' | 'stored' = 'main'): string {
	return `PRAGMA ${schema}.synchronous = FULL; PRAGMA fullfsync = ON`;
}

function missing(error: unknown): never {
	throw new HostFault(explainMissingLibsql(error, `${platform()}-${arch()}`));
}

/**
 * libsql frees a connection twice, which can crash the process, unless a statement outlives it. So
 * each has one, and `close` leaves its file open until that is collected.
 */
const lastStatements: FinalizationRegistry<Statement> = new FinalizationRegistry(() => {});

/** SQLite would let everyone read a file that it made. Its other files get this one's mode. */
export function createPrivately(path: string): void {
	// To close a file that this process has open already would drop its locks.
	if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
}

export async function connect(path: string, timeout: number = usualTimeout): Promise<Connection> {
	const {default: Database} = await import('libsql').catch(missing);
	const database = new Database(path, {timeout});
	lastStatements.register(database, database.prepare('SELECT 1'));
	const statements = new Map<string, Statement>();
	function prepared(sql: string): Statement {
		const statement = statements.get(sql) ?? database.prepare(sql);
		statements.set(sql, statement);
		return statement;
	}

	return {
		select: <Row>(sql: string, values: Values = {}): Row[] => prepared(sql).all(values) as Row[],
		run: (sql, values) => void prepared(sql).run(values),
		exec: sql => void database.exec(sql),
		close: () => void database.close(),
	};
}

/** Unlike `close`, this lets go of the file at once, so Windows can move it. Its schema is `stored`. */
export async function withFile<Value>(
	path: string,
	work: (connection: Connection) => Value,
): Promise<Value> {
	// SQLite would make a file that is missing, and wait for ever on a pipe.
	if (!statSync(path).isFile()) throw new Error('it is not a file');
	const connection = await connect(':memory:');
	connection.run('ATTACH :path AS stored', {path});
	try {
		return work(connection);
	} finally {
		connection.exec('DETACH stored');
		connection.close();
	}
}

export function codeOf(error: unknown): string {
	return String((error as {code?: string}).code ?? '');
}

export async function connectInBackground(path: string): Promise<BackgroundConnection> {
	const {default: Database} = await import('libsql/promise').catch(missing);
	const database = new Database(path, {timeout: usualTimeout});
	lastStatements.register(database, await database.prepare('SELECT 1'));
	return database;
}

/** Nothing is kept unless all of the work is. */
export function inTransaction<Value>(connection: Connection, work: () => Value): Value {
	connection.exec('BEGIN IMMEDIATE');
	try {
		const value = work();
		connection.exec('COMMIT');
		return value;
	} catch (error) {
		try {
			connection.exec('ROLLBACK');
		} catch {
			// After a full disk, SQLite has rolled back by itself.
		}

		throw error;
	}
}
