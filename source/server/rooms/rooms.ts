// Holds the rooms, as a table holds a match: it stores each change, and then tells of it.
import {type Result, refuse} from '../../rules/result.js';
import type {Clock} from '../clock.js';
import type {OpenShelf} from '../vault/vault.js';
import {type RoomAction, type RoomRefusal, reduceRoom, reopen, settle} from './reducer.js';
import {nextDeadline, type Patience, placesIn, type Room} from './room.js';
import {createIndex} from './room-index.js';

/** A new room has no `before`, and one that has closed has no places in `after`. */
export type RoomListener = (after: Room, before: Room | undefined) => void;

export type Rooms = {
	get(id: string): Room | undefined;
	withCode(code: string): Room | undefined;
	/** Those in which the guest has a seat. */
	of(guestId: string): Room[];
	from(network: string): Room[];
	all(): Iterable<Room>;
	count(): number;
	add(room: Room): void;
	act(id: string, action: RoomAction): Result<Room, RoomRefusal>;
	subscribe(listener: RoomListener): () => void;
	/** Stops the clocks. */
	close(): void;
};

export function createRooms(stored: OpenShelf<Room>, clock: Clock, patience: Patience): Rooms {
	const {holdSeconds, gameDays} = patience;
	const rooms = new Map<string, Room>();
	const alarms = new Map<string, () => void>();
	const listeners = new Set<RoomListener>();
	const byCode = new Map<string, Room>();
	const byGuest = createIndex(room => placesIn(room).map(({seat}) => seat.id));
	const byNetwork = createIndex(room => placesIn(room).map(({seat}) => seat.network));
	const moment = () => ({holdSeconds, gameDays, now: clock.now()});

	/** Returns whether the room is still open. */
	function hold(room: Room): boolean {
		const before = rooms.get(room.id);
		const after = placesIn(room).length > 0 ? room : undefined;
		for (const index of [byGuest, byNetwork]) index.replace(before, after);
		if (after) rooms.set(room.id, after);
		else rooms.delete(room.id);
		if (after?.code) byCode.set(after.code, after);
		else if (room.code) byCode.delete(room.code);

		alarms.get(room.id)?.();
		alarms.delete(room.id);
		const deadline = after ? nextDeadline(after, patience) : Number.POSITIVE_INFINITY;
		if (Number.isFinite(deadline))
			alarms.set(
				room.id,
				clock.at(deadline, () => catchUp(room.id)),
			);
		return after !== undefined;
	}

	function change(room: Room): void {
		const before = rooms.get(room.id);
		if (room === before) return;
		if (hold(room)) stored.shelf.put(room.id, room);
		else stored.shelf.remove(room.id);
		for (const listener of [...listeners]) listener(room, before);
	}

	function catchUp(id: string): void {
		const room = rooms.get(id);
		if (room) change(settle(room, moment()));
	}

	for (const room of stored.found.splice(0)) {
		const reopened = reopen(room, moment());
		if (!hold(reopened)) stored.shelf.remove(room.id);
		// The time that a stopped clock has left cannot be worked out a second time.
		else if (reopened.turn !== room.turn) stored.shelf.put(room.id, reopened);
	}

	return {
		get: (id: string): Room | undefined => rooms.get(id),
		withCode: (code: string): Room | undefined => byCode.get(code),
		of: byGuest.get,
		from: byNetwork.get,
		all: (): Iterable<Room> => rooms.values(),
		count: (): number => rooms.size,
		add: change,
		act(id: string, action: RoomAction): Result<Room, RoomRefusal> {
			// An alarm can be late, and a move after the deadline must not beat it.
			catchUp(id);
			const room = rooms.get(id);
			const reduced = room ? reduceRoom(room, action, moment()) : refuse('not-now');
			if (reduced.ok) change(reduced.value);
			return reduced;
		},
		subscribe(listener: RoomListener): () => void {
			listeners.add(listener);
			return (): void => void listeners.delete(listener);
		},
		close(): void {
			for (const cancel of alarms.values()) cancel();
		},
	};
}
