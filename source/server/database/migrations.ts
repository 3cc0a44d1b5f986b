// The schema. A change is a new migration at the end; one that has been released is never edited.
import {type Connection, connect, inTransaction} from './sqlite.js';

/** "C4DB", by which a file is known to be ours. */
const applicationId: number = 0x4334_4442;

const migrations: readonly string[] = [
	`
	CREATE TABLE facts (id TEXT PRIMARY KEY, value TEXT) STRICT;

	CREATE TABLE people (
		id TEXT PRIMARY KEY, name TEXT, name_key TEXT, untagged_key TEXT, network TEXT, seen_at REAL
	) STRICT;
	CREATE INDEX people_by_name ON people (name_key);
	CREATE INDEX people_by_untagged_name ON people (untagged_key);
	CREATE INDEX people_by_network ON people (network);
	CREATE INDEX people_by_last_visit ON people (seen_at);

	CREATE TABLE logins (id TEXT PRIMARY KEY, key TEXT, name_key TEXT, person TEXT) STRICT;
	CREATE INDEX logins_by_key ON logins (key);
	CREATE INDEX logins_by_person ON logins (person);

	CREATE TABLE removals (id TEXT PRIMARY KEY, name TEXT) STRICT;
	CREATE TABLE visitors (id TEXT PRIMARY KEY, name TEXT) STRICT;

	CREATE TABLE settings (id TEXT PRIMARY KEY, person TEXT, json TEXT) STRICT;
	CREATE TABLE progress (id TEXT PRIMARY KEY, person TEXT, json TEXT) STRICT;
	CREATE TABLE variations (id TEXT PRIMARY KEY, person TEXT, json TEXT) STRICT;
	CREATE INDEX variations_by_person ON variations (person);

	CREATE TABLE games (
		id TEXT PRIMARY KEY, person TEXT, sequence REAL, played_at TEXT, own_colour TEXT, json TEXT
	) STRICT;
	CREATE INDEX games_by_person ON games (person, sequence);

	CREATE TABLE scores (
		id TEXT PRIMARY KEY, person TEXT, rival TEXT, name TEXT, sequence REAL,
		won INTEGER, drawn INTEGER, lost INTEGER
	) STRICT;
	CREATE INDEX scores_by_person ON scores (person, sequence);

	CREATE TABLE rooms (
		id TEXT PRIMARY KEY, code TEXT, red TEXT, yellow TEXT, challenged TEXT,
		red_network TEXT, yellow_network TEXT, list TEXT, rank REAL,
		is_challenge INTEGER, is_live INTEGER, deadline REAL, json TEXT
	) STRICT;
	CREATE INDEX rooms_by_code ON rooms (code) WHERE code IS NOT NULL;
	CREATE INDEX rooms_by_red ON rooms (red);
	CREATE INDEX rooms_by_yellow ON rooms (yellow);
	CREATE INDEX rooms_by_challenged ON rooms (challenged) WHERE challenged IS NOT NULL;
	CREATE INDEX rooms_by_red_network ON rooms (red_network, is_challenge);
	CREATE INDEX rooms_by_yellow_network ON rooms (yellow_network);
	CREATE INDEX rooms_by_rank ON rooms (list, rank) WHERE list IS NOT NULL;
	CREATE INDEX rooms_that_are_live ON rooms (is_live) WHERE is_live = 1;
	CREATE INDEX rooms_by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
	`,
	// Games may be on other boards. A score on the standard board has none.
	'ALTER TABLE scores ADD COLUMN board TEXT',
	`
	INSERT INTO facts VALUES ('database', lower(hex(randomblob(8))));

	ALTER TABLE people ADD COLUMN lower_look TEXT;
	ALTER TABLE people ADD COLUMN look TEXT;
	CREATE INDEX people_by_lower_look ON people (lower_look);
	CREATE INDEX people_by_look ON people (look);
	ALTER TABLE logins ADD COLUMN used_on TEXT;
	CREATE TABLE unlinks (id TEXT PRIMARY KEY, key TEXT, person TEXT) STRICT;
	CREATE INDEX unlinks_by_key ON unlinks (key);
	CREATE TABLE link_codes (id TEXT PRIMARY KEY, hash TEXT, until REAL) STRICT;

	ALTER TABLE rooms ADD COLUMN league TEXT;
	CREATE INDEX rooms_by_league ON rooms (league) WHERE league IS NOT NULL;
	CREATE TABLE leagues (id TEXT PRIMARY KEY, sequence REAL, json TEXT) STRICT;
	CREATE TABLE fixtures (id TEXT PRIMARY KEY, league TEXT, json TEXT) STRICT;
	CREATE INDEX fixtures_by_league ON fixtures (league);

	CREATE TABLE rejected (id TEXT PRIMARY KEY, cause TEXT, json TEXT) STRICT;
	`,
];

export const newestVersion: number = migrations.length;

/** 0 for a file with nothing in it. It throws for one that is not ours to use. */
export function versionOf(connection: Connection, schema: 'main' | 'stored' = 'main'): number {
	const ask = (sql: string): number =>
		Object.values(connection.select<Record<string, number>>(sql)[0] ?? {})[0] ?? 0;
	const version = ask(`PRAGMA ${schema}.user_version`);
	const id = ask(`PRAGMA ${schema}.application_id`);
	const size = ask(`SELECT count(*) FROM ${schema}.sqlite_schema`);
	if (size > 0 && id !== applicationId) throw new Error("it is another program's database");
	if (version > newestVersion) throw new Error('it is from a newer version of connect-four');
	return version;
}

function stampOf(version: number): string {
	return `PRAGMA user_version = ${version}; PRAGMA application_id = ${applicationId}`;
}

/** `onCreated` fills a new database, in the transaction that makes it. */
export function migrate(connection: Connection, onCreated?: () => void): void {
	const version = versionOf(connection);
	if (version === newestVersion) return;
	inTransaction(connection, () => {
		for (const migration of migrations.slice(version)) connection.exec(migration);
		connection.exec(stampOf(newestVersion));
		if (version === 0) onCreated?.();
	});
}

/** A copy in memory of a file of any version, brought up to date. The file is left as it was. */
export async function migratedCopyOf(
	path: string,
	onCreated?: (copy: Connection) => void,
): Promise<Connection> {
	const copy = await connect(':memory:');
	const attach = (): void => copy.run('ATTACH :path AS stored', {path});
	try {
		attach();
	} catch {
		// To share the file takes room on the disk, and to read it alone takes none.
		copy.exec('PRAGMA locking_mode = EXCLUSIVE');
		attach();
	}

	const version = versionOf(copy, 'stored');
	copy.exec(migrations.slice(0, version).join(';'));
	const tables = "SELECT name FROM main.sqlite_schema WHERE type = 'table'";
	for (const {name} of copy.select<{name: string}>(tables))
		copy.exec(`INSERT OR REPLACE INTO main.${name} SELECT * FROM stored.${name}`);
	copy.exec(`DETACH stored; ${stampOf(version)}`);
	migrate(copy, () => onCreated?.(copy));
	return copy;
}
