// Commits changes without holding up the thread that draws.
import {messageOf} from '../../text/message.js';
import {type Connection, connectInBackground, durably} from './sqlite.js';
import {type Change, columnsOf, putSql, removeSql, tableNames} from './tables.js';

export type Writer = {
	/** One transaction, and one at a time. Once it resolves, the changes outlast a power cut. */
	commit(changes: readonly Change[]): Promise<void>;
	/** Writes all that has been committed into a new file. The reader's views would be in the way. */
	copyTo(path: string): Promise<void>;
	close(): Promise<void>;
};

/** Hears of a row that SQLite will never take. It is kept in `rejected`, so that the rest can be saved. */
export type OnRejected = (change: Change, cause: string) => void;

/** SQLite's codes for too big, a constraint, a mismatch and a range. A value that cannot be bound has none. */
const rowErrors: readonly number[] = [18, 19, 20, 25];
const longestRejected: number = 1e6;

function isRowsFault(error: unknown): boolean {
	const {rawCode} = error as {rawCode?: number};
	return rawCode === undefined || rowErrors.includes(rawCode % 256);
}

function setAside({table, id, row}: Change, cause: string): Change {
	const json = JSON.stringify(row ?? null).slice(0, longestRejected);
	return {table: 'rejected', id: `${table} ${id}`, row: {cause, json}};
}

export async function openWriter(
	path: string,
	reader: Connection,
	onRejected: OnRejected,
): Promise<Writer> {
	const connection = await connectInBackground(path);
	// Without spilling, a statement changes only memory, and the disk is left to COMMIT.
	await connection.exec(`${durably()}; PRAGMA cache_spill = OFF`);
	const statements = new Map<string, Awaited<ReturnType<typeof connection.prepare>>>();
	for (const table of tableNames) {
		statements.set(
			`put ${table}`,
			await connection.prepare(putSql(table, columnsOf(reader, table))),
		);
		statements.set(`remove ${table}`, await connection.prepare(removeSql(table)));
	}

	async function commit(changes: readonly Change[]): Promise<void> {
		let current: Change | undefined;
		await connection.exec('BEGIN IMMEDIATE');
		try {
			for (current of changes) {
				const {table, id, row} = current;
				statements.get(`${row ? 'put' : 'remove'} ${table}`)?.run({id, ...row});
			}

			current = undefined;
			await connection.exec('COMMIT');
		} catch (error) {
			// After a full disk, SQLite has rolled back by itself.
			await connection.exec('ROLLBACK').catch(() => {});
			if (!current || current.table === 'rejected' || !isRowsFault(error)) throw error;
			await commit(changes.with(changes.indexOf(current), setAside(current, messageOf(error))));
			onRejected(current, messageOf(error));
		}
	}

	return {
		commit,
		async copyTo(copy: string): Promise<void> {
			(await connection.prepare('VACUUM INTO :copy')).run({copy});
		},
		async close(): Promise<void> {
			// This leaves everything in the one file. If it fails, the next start does it.
			await connection
				.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)')
				.catch(() => {});
			connection.close();
		},
	};
}
