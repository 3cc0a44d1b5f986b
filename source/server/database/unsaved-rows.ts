// Rows that are not on the disk yet are kept in tables in memory. A view with each real table's name
// lays them over it, so every query sees the newest rows, however slow or broken the disk is.
import type {Connection, Values} from './sqlite.js';
import {type Change, columnsOf, putSql, removeSql, tableNames} from './tables.js';

export type UnsavedRows = {
	add(change: Change): void;
	forget(change: Change): void;
	/** Lays them over another connection's tables instead. */
	moveTo(connection: Connection): void;
};

function createViews(connection: Connection): void {
	connection.exec('PRAGMA temp_store = MEMORY');
	for (const table of tableNames) {
		const columns = columnsOf(connection, table).join();
		connection.exec(`
			CREATE TEMP TABLE unsaved_${table} AS SELECT *, 0 AS is_removed FROM main.${table} WHERE 0;
			CREATE UNIQUE INDEX temp.unsaved_${table}_by_id ON unsaved_${table} (id);
			CREATE TEMP VIEW ${table} AS
				SELECT ${columns} FROM unsaved_${table} WHERE NOT is_removed
				UNION ALL
				SELECT ${columns} FROM main.${table} WHERE id NOT IN (SELECT id FROM unsaved_${table})`);
	}
}

export function layUnsavedRowsOver(first: Connection): UnsavedRows {
	let connection: Connection = first;
	createViews(connection);
	return {
		moveTo(other: Connection): void {
			createViews(other);
			for (const table of tableNames) {
				for (const row of connection.select<Values>(`SELECT * FROM unsaved_${table}`))
					other.run(putSql(`unsaved_${table}`, Object.keys(row)), row);
			}

			connection = other;
		},
		add({table, id, row}: Change): void {
			const values = {id, is_removed: row ? 0 : 1, ...row};
			connection.run(putSql(`unsaved_${table}`, Object.keys(values)), values);
		},
		forget: ({table, id}: Change): void => connection.run(removeSql(`unsaved_${table}`), {id}),
	};
}
