// Who may sit where, and which connection is in each seat.
import {randomBytes} from 'node:crypto';
import type {Colour} from '../../rules/players.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import {type Clock, second} from '../clock.js';
import {createCounter} from '../counter.js';
import type {Limits} from '../limits.js';
import {idOfReturnCode, invitationLength, normaliseCode, randomCode} from './codes.js';
import type {Guest} from './guest.js';
import type {Quota, Quotas} from './quotas.js';
import {type Departure, newRoom, type RoomRefusal, type SeatAction} from './reducer.js';
import {isHere, type Place, phaseOf, placesIn, type Room} from './room.js';
import type {Rooms} from './rooms.js';

/** A guest's hold on a seat. Once they have gone or been replaced, it does nothing. */
export type Hold = {
	readonly roomId: string;
	readonly colour: Colour;
	act(action: SeatAction): Result<Room, RoomRefusal>;
	depart(how: Departure): void;
};

export type CodeRefusal = 'no-such-code' | 'room-full' | 'seat-in-use' | 'too-many-wrong-codes';
export type SeatRefusal = Quota | CodeRefusal | 'gone';
type Seated = Result<Hold, SeatRefusal>;

export type Seating = {
	/** The seats that the guest may take, one for each room. */
	placesOf(guest: Guest): Place[];
	open(guest: Guest, kind: 'invitation' | 'challenge'): Seated;
	/** Takes the guest's own seat in a room, or else the challenge there. */
	enter(guest: Guest, roomId: string): Seated;
	/** Takes an invitation's code. For a return code, the guest gets their places and no seat. */
	join(guest: Guest, typed: string): Result<Hold | undefined, SeatRefusal>;
};

type Options = {
	readonly rooms: Rooms;
	readonly quotas: Quotas;
	readonly limits: Limits;
	readonly clock: Clock;
};

export function createSeating({rooms, quotas, limits, clock}: Options): Seating {
	const sitters = new Map<string, Guest>();
	const wrongCodes = createCounter();
	const keyOf = (roomId: string, colour: Colour): string => `${roomId} ${colour}`;

	/** People at one machine share a key, so only the same name may take a seat that is in use. */
	function placeIn(room: Room, guest: Guest): Place | undefined {
		const {name} = guest.person();
		const mayTake = ({seat, colour}: Place): boolean => {
			const sitter = sitters.get(keyOf(room.id, colour))?.person().name;
			const isTheirs = guest.returnCodeFor(seat.id) || seat.name === name || sitter === name;
			return guest.ids().includes(seat.id) && Boolean(isTheirs || !sitter);
		};
		const rank = ({seat}: Place): number => (seat.name === name ? 2 : 0) + (isHere(seat) ? 0 : 1);
		return placesIn(room)
			.filter(mayTake)
			.sort((a, b) => rank(b) - rank(a))[0];
	}

	function placesOf(guest: Guest): Place[] {
		return [...new Set(guest.ids().flatMap(rooms.of))].flatMap(room => placeIn(room, guest) ?? []);
	}

	function occupy(roomId: string, colour: Colour, guest: Guest): Hold {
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

	function giveBack({room, colour}: Place, guest: Guest): Seated {
		const arrived = rooms.act(room.id, {type: 'arrive', colour});
		return arrived.ok ? accept(occupy(room.id, colour, guest)) : refuse('gone');
	}

	function seatYellow(room: Room, guest: Guest): Seated {
		const person = guest.person();
		const quota = quotas.toJoin(person, room);
		if (quota) return refuse(quota);
		const joined = rooms.act(room.id, {type: 'join', person});
		return joined.ok ? accept(occupy(room.id, 'yellow', guest)) : refuse('gone');
	}

	function unusedCode(): string {
		const code = randomCode(invitationLength);
		return rooms.withCode(code) ? unusedCode() : code;
	}

	function takeInvitation(room: Room, guest: Guest): Seated {
		const place = placeIn(room, guest);
		// Whoever tries their own invitation from a second terminal is the friend.
		const isReturning = place && !isHere(place.seat) && place.seat.name === guest.person().name;
		if (phaseOf(room) === 'waiting' && !isReturning) return seatYellow(room, guest);
		if (place) return giveBack(place, guest);
		const hasTheirKey = placesIn(room).some(({seat}) => guest.ids().includes(seat.id));
		return refuse(hasTheirKey ? 'seat-in-use' : 'room-full');
	}

	function takeCode(code: string, guest: Guest): Result<Hold | undefined, SeatRefusal> {
		const room = rooms.withCode(code);
		if (room) return takeInvitation(room, guest);
		if (rooms.of(idOfReturnCode(code)).length === 0) return refuse('no-such-code');
		guest.adopt(code);
		return accept(undefined);
	}

	return {
		placesOf,
		open(guest: Guest, kind: 'invitation' | 'challenge'): Seated {
			const quota = quotas.toOpen(guest.person(), kind === 'challenge');
			if (quota) return refuse(quota);
			const id = randomBytes(6).toString('hex');
			const code = kind === 'invitation' ? unusedCode() : undefined;
			rooms.add(newRoom(id, code, guest.person(), clock.now()));
			return accept(occupy(id, 'red', guest));
		},
		enter(guest: Guest, roomId: string): Seated {
			const room = rooms.get(roomId);
			const place = room && placeIn(room, guest);
			if (place) return giveBack(place, guest);
			return room && !room.code ? seatYellow(room, guest) : refuse('gone');
		},
		join(guest: Guest, typed: string): Result<Hold | undefined, SeatRefusal> {
			const {network} = guest.person();
			if (wrongCodes.of(network) >= limits.wrongCodes) return refuse('too-many-wrong-codes');
			const taken = takeCode(normaliseCode(typed), guest);
			if (!taken.ok && (taken.reason === 'no-such-code' || taken.reason === 'room-full')) {
				clock.at(clock.now() + limits.wrongCodeSeconds * second, wrongCodes.add(network));
			}

			return taken;
		},
	};
}
