// Who may sit where, and which connection is in each seat.

import type {Colour} from '../../rules/players.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import type {Rules} from '../../rules/rules.js';
import type {Clock} from '../clock.js';
import {
	idOfReturnCode,
	invitationLength,
	isKeyless,
	normaliseCode,
	randomCode,
} from '../people/codes.js';
import type {Guest, Named} from '../people/guest.js';
import type {WrongCodes} from '../people/wrong-codes.js';
import type {Quota, Quotas} from './quotas.js';
import {
	type Audience,
	type Departure,
	newRoom,
	newRoomId,
	type RoomRefusal,
	type SeatAction,
} from './reducer.js';
import {canBeTaken, isHere, isOn, phaseOf, type Room, type RoomSeat, seatsIn} from './room.js';
import type {Rooms} from './rooms.js';

/** One visit's use of a seat. Once they have gone or been replaced, it does nothing. */
export type Occupancy = {
	readonly roomId: string;
	readonly colour: Colour;
	act(action: SeatAction): Result<Room, RoomRefusal>;
	depart(how: Departure): void;
};

export type CodeRefusal = 'no-such-code' | 'room-full' | 'too-many-wrong-codes';
export type SeatRefusal = Quota | CodeRefusal | 'gone';
type Seated = Result<Occupancy, SeatRefusal>;

export type Seating = {
	/** The seats that the guest may take, one for each room. */
	seatsOf(guest: Guest): RoomSeat[];
	open(guest: Guest, kind: 'invitation' | 'challenge', rules: Rules): Seated;
	/** If either of the two has challenged the other on this board already, it is that room. */
	challenge(guest: Guest, opponent: Named, rules: Rules): Seated;
	/** Takes the guest's own seat in a room, or else the challenge there. */
	enter(guest: Guest, roomId: string): Seated;
	/** Takes an invitation's code. A return code gives the guest back their games, and sits them in none. */
	join(guest: Guest, typed: string): Result<Occupancy | undefined, SeatRefusal>;
};

type Options = {
	readonly rooms: Rooms;
	readonly quotas: Quotas;
	readonly wrongCodes: WrongCodes;
	readonly clock: Clock;
};

export function createSeating({rooms, quotas, wrongCodes, clock}: Options): Seating {
	const sitters = new Map<string, Guest>();
	const keyOf = (roomId: string, colour: Colour): string => `${roomId} ${colour}`;

	/** Whoever has both seats gets the one that is empty. */
	function seatIn(room: Room, guest: Guest): RoomSeat | undefined {
		const own = seatsIn(room).filter(({seat}) => guest.ids().includes(seat.id));
		return own.find(({seat}) => !isHere(seat)) ?? own[0];
	}

	function seatsOf(guest: Guest): RoomSeat[] {
		const byId = new Map(
			guest
				.ids()
				.flatMap(rooms.of)
				.map(room => [room.id, room]),
		);
		const oldestFirst = [...byId.values()].sort((a, b) => a.openedAt - b.openedAt);
		return oldestFirst.flatMap(room => seatIn(room, guest) ?? []);
	}

	function occupy(roomId: string, colour: Colour, guest: Guest): Occupancy {
		const key = keyOf(roomId, colour);
		const replaced = sitters.get(key);
		sitters.set(key, guest);
		if (replaced !== guest) replaced?.onReplaced();

		const act = (action: SeatAction): Result<Room, RoomRefusal> =>
			sitters.get(key) === guest ? rooms.act(roomId, {...action, colour}) : refuse('not-now');
		function depart(how: Departure): void {
			if (sitters.get(key) !== guest) return;
			sitters.delete(key);
			rooms.act(roomId, {type: 'depart', how, colour});
		}

		return {roomId, colour, act, depart};
	}

	function giveBack({room, colour}: RoomSeat, guest: Guest): Seated {
		const arrived = rooms.act(room.id, {type: 'arrive', colour});
		return arrived.ok ? accept(occupy(room.id, colour, guest)) : refuse('gone');
	}

	function seatYellow(room: Room, guest: Guest): Seated {
		const quota = quotas.toJoin(guest, room);
		if (quota) return refuse(quota);
		const joined = rooms.act(room.id, {type: 'join', guest});
		return joined.ok ? accept(occupy(room.id, 'yellow', guest)) : refuse('gone');
	}

	function unusedCode(): string {
		const code = randomCode(invitationLength);
		return rooms.withCode(code) ? unusedCode() : code;
	}

	function takeInvitation(room: Room, guest: Guest): Seated {
		const roomSeat = seatIn(room, guest);
		// Whoever tries their own invitation from a second terminal is the friend.
		const isReturning = roomSeat && !isHere(roomSeat.seat);
		if (phaseOf(room) === 'waiting' && !isReturning) return seatYellow(room, guest);
		if (roomSeat) return giveBack(roomSeat, guest);
		return refuse('room-full');
	}

	function takeCode(code: string, guest: Guest): Result<Occupancy | undefined, SeatRefusal> {
		const room = rooms.withCode(code);
		if (room) return takeInvitation(room, guest);
		if (rooms.of(idOfReturnCode(code)).length === 0) return refuse('no-such-code');
		guest.adopt(code);
		return accept(undefined);
	}

	function open(guest: Guest, audience: Audience, rules: Rules): Seated {
		const quota = quotas.toOpen(guest, !audience.code && !audience.challenged);
		if (quota) return refuse(quota);
		const id = newRoomId();
		rooms.add(newRoom(id, audience, guest, clock.now(), rules));
		return accept(occupy(id, 'red', guest));
	}

	function enter(guest: Guest, roomId: string): Seated {
		const room = rooms.get(roomId);
		const roomSeat = room && seatIn(room, guest);
		if (roomSeat) return giveBack(roomSeat, guest);
		const isForThem =
			!room?.code && (!room?.challenged || guest.ids().includes(room.challenged.id));
		return room && isForThem && canBeTaken(room) ? seatYellow(room, guest) : refuse('gone');
	}

	return {
		seatsOf,
		open: (guest, kind, rules) =>
			open(guest, kind === 'invitation' ? {code: unusedCode()} : {}, rules),
		challenge(guest: Guest, {id, name}: Named, rules: Rules): Seated {
			const own = guest.id;
			const isFrom = (room: Room, owner: string): boolean =>
				room.seats.red.id === owner && isOn(room, rules);
			const earlier =
				rooms.challenging(own).find(room => isFrom(room, id) && canBeTaken(room)) ??
				rooms.challenging(id).find(room => isFrom(room, own));
			return earlier
				? enter(guest, earlier.id)
				: open(guest, {challenged: {id, name, hasDeclined: false}}, rules);
		},
		enter,
		join(guest: Guest, typed: string): Result<Occupancy | undefined, SeatRefusal> {
			const {id, name, network} = guest;
			const guesser = {who: isKeyless(id) ? name : id, network};
			if (!wrongCodes.mayTry(guesser)) return refuse('too-many-wrong-codes');
			const taken = takeCode(normaliseCode(typed), guest);
			const isWrong =
				!taken.ok && (taken.reason === 'no-such-code' || taken.reason === 'room-full');
			if (isWrong) wrongCodes.count(guesser);
			return taken;
		},
	};
}
