// What the server asks about rooms. Beside its JSON, a row has what those questions look for.
import type {Log} from '../log.js';
import {
	attendanceOf,
	guestIdsIn,
	isLive,
	isOpenChallenge,
	type ListName,
	listOf,
	nextDeadline,
	phaseOf,
	type Room,
	type Seat,
	seatsIn,
	type WaitLimits,
} from '../rooms/room.js';
import {createRoomReader, formatRoom} from './room-json.js';
import {type Connection, inTransaction, type Values} from './sqlite.js';
import {directTables, parseJson, readFact, type Tables, writeFact} from './tables.js';

/** Each search gives ids. */
export type RoomRows = {
	read(id: string): Room | undefined;
	/** A room with no seats left is removed. */
	write(room: Room): void;
	withCode(code: string): string[];
	/** Those in which the guest has a seat. */
	seating(guestId: string): string[];
	/** Those that wait for this guest alone. */
	challenging(guestId: string): string[];
	listed(list: ListName, most: number): string[];
	live(): string[];
	/** Those that will next change by themselves, the soonest first. */
	soonest(most: number): {id: string; deadline: number}[];
	/** Of those on the disk, so it is for the start. A league's are left out. */
	count(): number;
	countFrom(network: string): {rooms: number; challenges: number};
};

type Options = {readonly limits: WaitLimits; readonly now: () => number; readonly log: Log};

/** Larger than any time, so that attendance counts first. */
const attendanceRank: number = 1e15;

function rowOf(room: Room, limits: WaitLimits): Values {
	const held = (seat?: Seat): Seat | undefined => (seat?.presence === 'left' ? undefined : seat);
	const [red, yellow] = [held(room.seats.red), held(room.seats.yellow)];
	const {challenged} = room;
	const isWaiting = phaseOf(room) === 'waiting';
	const deadline = nextDeadline(room, limits);
	return {
		code: room.code ?? null,
		league: room.league ?? null,
		red: red?.id ?? null,
		yellow: yellow?.id ?? null,
		challenged: isWaiting && challenged && !challenged.hasDeclined ? challenged.id : null,
		red_network: red?.network ?? null,
		yellow_network: yellow?.network ?? null,
		list: listOf(room) ?? null,
		// Challenges are listed from the oldest, and games from the newest.
		rank: attendanceOf(room) * attendanceRank + (isWaiting ? -room.openedAt : room.openedAt),
		is_challenge: Number(isOpenChallenge(room)),
		is_live: Number(isLive(room)),
		deadline: Number.isFinite(deadline) ? deadline : null,
		json: formatRoom(room),
	};
}

export function roomRowsIn(tables: Tables, {limits, now, log}: Options): RoomRows {
	const {select, write} = tables;
	const readRoom = createRoomReader(now);
	const ids = (sql: string, values?: Values): string[] =>
		select<{id: string}>(sql, values).map(({id}) => id);

	return {
		read(id: string): Room | undefined {
			const [row] = select<{json: string}>(
				'SELECT json FROM rooms WHERE id = :id AND is_live IS NOT NULL',
				{id},
			);
			const room = row && readRoom(id, parseJson(row.json));
			if (room || !row) return room;
			log(`warning: room ${id} is damaged. Its row is kept, but it is no longer played.`);
			const [whole = {}] = select<Values>('SELECT * FROM rooms WHERE id = :id', {id});
			const cleared = Object.fromEntries(Object.keys(whole).map(column => [column, null]));
			write({table: 'rooms', id, row: {...cleared, id, json: row.json}});
			return undefined;
		},
		write(room: Room): void {
			const row = seatsIn(room).length > 0 ? rowOf(room, limits) : undefined;
			write({table: 'rooms', id: room.id, row, shownTo: [room.id, ...guestIdsIn(room)]});
		},
		withCode: code => ids('SELECT id FROM rooms WHERE code = :code', {code}),
		seating: id =>
			ids('SELECT id FROM rooms WHERE red = :id UNION SELECT id FROM rooms WHERE yellow = :id', {
				id,
			}),
		challenging: id => ids('SELECT id FROM rooms WHERE challenged = :id', {id}),
		listed: (list, most) =>
			ids('SELECT id, rank FROM rooms WHERE list = :list ORDER BY rank DESC LIMIT :most', {
				list,
				most,
			}),
		live: () => ids('SELECT id FROM rooms WHERE is_live = 1'),
		soonest: most =>
			select(
				'SELECT id, deadline FROM rooms WHERE deadline IS NOT NULL ORDER BY deadline LIMIT :most',
				{most},
			),
		count: () =>
			select<{count: number}>(
				'SELECT (SELECT count(*) FROM main.rooms) - count(*) AS count FROM main.rooms WHERE league IS NOT NULL',
			)[0]?.count ?? 0,
		countFrom(network: string): {rooms: number; challenges: number} {
			const [counts = {rooms: 0, challenges: 0}] = select<{rooms: number; challenges: number}>(
				`SELECT count(*) AS rooms, total(is_challenge) AS challenges FROM (
					SELECT id, is_challenge FROM rooms WHERE red_network = :network
					UNION SELECT id, 0 FROM rooms WHERE yellow_network = :network)`,
				{network},
			);
			return counts;
		},
	};
}

/** Deadlines follow from two limits. If the host has changed one, every room is looked at again. */
export function outdateDeadlines(
	connection: Connection,
	{holdSeconds, gameDays}: WaitLimits,
): void {
	const tables = directTables(connection);
	const limits = JSON.stringify({holdSeconds, gameDays});
	if (readFact(tables, 'limits') === limits) return;
	inTransaction(connection, () => {
		connection.exec('UPDATE rooms SET deadline = 0 WHERE deadline IS NOT NULL');
		writeFact(tables, 'limits', limits);
	});
}
