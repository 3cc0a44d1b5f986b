// Every change to the database is one whole row, put or removed by its id.
import type {Connection, Values} from './sqlite.js';

export const tableNames = [
	...(['facts', 'people', 'logins', 'removals', 'visitors', 'rooms'] as const),
	...(['settings', 'progress', 'variations', 'games', 'scores'] as const),
	...(['unlinks', 'link_codes', 'leagues', 'fixtures', 'rejected'] as const),
] as const;

export type TableName = (typeof tableNames)[number];

export type Change = {
	readonly table: TableName;
	readonly id: string;
	/** Its other columns, or undefined to remove it. */
	readonly row: Values | undefined;
	/** The ids of the rooms and people whose screens show it. */
	readonly shownTo?: readonly string[];
};

export type Tables = Pick<Connection, 'select'> & {readonly write: (change: Change) => void};

export function columnsOf(connection: Connection, table: TableName): string[] {
	return connection
		.select<{name: string}>("SELECT name FROM pragma_table_info(:table, 'main')", {table})
		.map(({name}) => name);
}

export function putSql(table: string, columns: readonly string[]): string {
	const values = columns.map(column => `:${column}`);
	return `INSERT OR REPLACE INTO ${table} (${columns.join()}) VALUES (${values.join()})`;
}

export function removeSql(table: string): string {
	return `DELETE FROM ${table} WHERE id = :id`;
}

/** Writes at once, and waits for the disk. */
export function directTables(connection: Connection): Tables {
	return {
		select: connection.select,
		write({table, id, row}: Change): void {
			connection.run(row ? putSql(table, ['id', ...Object.keys(row)]) : removeSql(table), {
				id,
				...row,
			});
		},
	};
}

/** A column that holds JSON. Undefined if it is damaged. */
export function parseJson(text: string | undefined): unknown {
	try {
		return JSON.parse(text ?? '');
	} catch {
		return undefined;
	}
}

export function readFact({select}: Tables, id: string): string | undefined {
	return select<{value: string}>('SELECT value FROM facts WHERE id = :id', {id})[0]?.value;
}

export function writeFact({write}: Tables, id: string, value: string): void {
	write({table: 'facts', id, row: {value}});
}

export function bytesIn({select}: Tables, schema: 'main' | 'stored' = 'main'): number {
	const ask = (name: string): number =>
		Object.values(select<Record<string, number>>(`PRAGMA ${schema}.${name}`)[0] ?? {})[0] ?? 0;
	return (ask('page_count') - ask('freelist_count')) * ask('page_size');
}
