// Commits changes without holding up the thread that draws.
import {type Connection, connectInBackground} from './sqlite.js';
import {type Change, columnsOf, putSql, removeSql, tableNames} from './tables.js';

export type Writer = {
	/** One transaction, and one at a time. Once it resolves, the changes outlast a power cut. */
	commit(changes: readonly Change[]): Promise<void>;
	close(): Promise<void>;
};

export async function openWriter(path: string, reader: Connection): Promise<Writer> {
	const connection = await connectInBackground(path);
	// Without spilling, a statement changes only memory, and the disk is left to COMMIT.
	await connection.exec('PRAGMA synchronous = FULL; PRAGMA cache_spill = OFF');
	const statements = new Map<string, Awaited<ReturnType<typeof connection.prepare>>>();
	for (const table of tableNames) {
		statements.set(
			`put ${table}`,
			await connection.prepare(putSql(table, columnsOf(reader, table))),
		);
		statements.set(`remove ${table}`, await connection.prepare(removeSql(table)));
	}

	return {
		async commit(changes: readonly Change[]): Promise<void> {
			await connection.exec('BEGIN IMMEDIATE');
			try {
				for (const {table, id, row} of changes) {
					statements.get(`${row ? 'put' : 'remove'} ${table}`)?.run({id, ...row});
				}

				await connection.exec('COMMIT');
			} catch (error) {
				// After a full disk, SQLite has rolled back by itself.
				await connection.exec('ROLLBACK').catch(() => {});
				throw error;
			}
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
