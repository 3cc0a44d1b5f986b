// Stores each change to a room, and then tells of it. Only rooms that someone sits in stay in memory.

import {type Result, refuse} from '../../rules/result.js';
import {createListeners} from '../../state/listeners.js';
import type {Clock} from '../clock.js';
import type {RoomRows} from '../database/room-rows.js';
import {type RoomAction, type RoomRefusal, reduceRoom, reopen, settle} from './reducer.js';
import {attendanceOf, nextDeadline, type Room, seatsIn, type WaitLimits} from './room.js';

/** A new room has no `before`, and one that has closed has no seats in `after`. */
export type RoomListener = (after: Room, before: Room | undefined) => void;

export type Rooms = Pick<RoomRows, 'listed' | 'count' | 'countFrom'> & {
	get(id: string): Room | undefined;
	withCode(code: string): Room | undefined;
	/** Those in which the guest has a seat. */
	of(guestId: string): Room[];
	/** Those that wait for this guest alone. */
	challenging(guestId: string): Room[];
	add(room: Room): void;
	act(id: string, action: RoomAction): Result<Room, RoomRefusal>;
	subscribe(listener: RoomListener): () => void;
	/** Stops the clocks. */
	close(): void;
};

/** So that thousands that fall due together do not hold up the players. */
const mostSettledAtOnce: number = 50;

export function createRooms(
	rows: RoomRows,
	clock: Clock,
	{holdSeconds, gameDays}: WaitLimits,
): Rooms {
	const attended = new Map<string, Room>();
	const {subscribe, tell} = createListeners<Parameters<RoomListener>>();
	const moment = () => ({holdSeconds, gameDays, now: clock.now()});
	const get = (id: string): Room | undefined => attended.get(id) ?? rows.read(id);
	const getAll = (ids: readonly string[]): Room[] => ids.flatMap(id => get(id) ?? []);
	let count: number = rows.count();
	let alarm: {readonly time: number; readonly cancel: () => void} | undefined;
	let isClosed: boolean = false;

	/** One alarm serves every room. If it turns out to be early, it only sets the next. */
	function wakeBy(time: number): void {
		if (isClosed || time >= (alarm?.time ?? Number.POSITIVE_INFINITY)) return;
		alarm?.cancel();
		alarm = {time, cancel: clock.at(time, settleDue)};
	}

	function change(room: Room, before: Room | undefined): void {
		rows.write(room);
		if (attendanceOf(room) > 0) attended.set(room.id, room);
		else attended.delete(room.id);
		if (!room.league) count += (before ? 0 : 1) - (seatsIn(room).length > 0 ? 0 : 1);
		wakeBy(nextDeadline(room, moment()));
		tell(room, before);
	}

	/** The room as time has left it, unless that has closed it. */
	function catchUp(before: Room): Room | undefined {
		const room = settle(before, moment());
		if (room !== before) change(room, before);
		return seatsIn(room).length > 0 ? room : undefined;
	}

	function settleDue(): void {
		alarm = undefined;
		const due = rows.soonest(mostSettledAtOnce).filter(({deadline}) => deadline <= clock.now());
		for (const room of getAll(due.map(({id}) => id))) {
			// Its stored deadline was early, since the host has changed a limit.
			if (catchUp(room) === room) rows.write(room);
		}

		wakeBy(rows.soonest(1)[0]?.deadline ?? Number.POSITIVE_INFINITY);
	}

	for (const room of getAll(rows.live())) change(reopen(room, moment()), room);
	wakeBy(clock.now());

	return {
		get,
		withCode: code => getAll(rows.withCode(code))[0],
		of: guestId => getAll(rows.seating(guestId)),
		challenging: guestId => getAll(rows.challenging(guestId)),
		listed: rows.listed,
		count: (): number => count,
		countFrom: rows.countFrom,
		add: room => change(room, undefined),
		act(id: string, action: RoomAction): Result<Room, RoomRefusal> {
			const stored = get(id);
			// An alarm can be late, and a move after the deadline must not beat it.
			const room = stored && catchUp(stored);
			const reduced = room ? reduceRoom(room, action, moment()) : refuse('not-now');
			if (reduced.ok) change(reduced.value, room);
			return reduced;
		},
		subscribe,
		close(): void {
			isClosed = true;
			alarm?.cancel();
		},
	};
}
