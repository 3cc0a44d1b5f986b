import {type Colour, colours} from '../../rules/players.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import {createCounter} from '../counter.js';
import type {Limits} from '../limits.js';
import type {Log} from '../log.js';
import {invitationLength, normaliseCode, randomCode, returnCodeLength} from './codes.js';
import {createRoom, type Guest, type Hold, type Room, type Seat} from './room.js';

export type OpenRefusal = 'too-many-rooms' | 'too-many-rooms-here';
export type JoinRefusal = 'no-such-code' | 'room-full' | 'too-many-wrong-codes';

export type Rooms = {
	open(guest: Guest): Result<Hold, OpenRefusal>;
	/** Takes an invitation's code or a private return code. */
	join(guest: Guest, typed: string): Result<Hold, JoinRefusal>;
	/** Gives back the seat that the guest's key holds, if there is one. */
	resume(guest: Guest): Hold | undefined;
	/** Frees the seats that the guest quit on purpose. */
	forgetQuitSeats(guest: Guest): void;
	count(): number;
	close(): void;
};

type Claim = {readonly room: Room; readonly colour: Colour; readonly seat: Seat};

function claimsIn(room: Room): Claim[] {
	return colours.flatMap(colour => {
		const seat = room.getState().seats[colour];
		return seat && seat.presence !== 'left' ? {room, colour, seat} : [];
	});
}

function isWaiting(room: Room): boolean {
	return room.getState().seats.yellow === undefined;
}

/** Two people at one machine share a key, so the name decides, and then which seat is empty. */
function bestClaim(claims: readonly Claim[], {key, name}: Guest): Claim | undefined {
	const rank = ({seat}: Claim): number =>
		(seat.name === name ? 2 : 0) + (seat.presence === 'here' ? 0 : 1);
	const isTheFriend = (claim: Claim): boolean => isWaiting(claim.room) && rank(claim) === 0;
	return claims
		.filter(claim => key !== undefined && claim.seat.key === key && !isTheFriend(claim))
		.sort((a, b) => rank(a) - rank(b))
		.at(-1);
}

export function createRooms(limits: Limits, log: Log): Rooms {
	const rooms = new Map<string, Room>();
	const opened = createCounter();
	const wrongCodes = createCounter();
	let lastNumber: number = 0;

	const allClaims = (): Claim[] => [...rooms.values()].flatMap(claimsIn);

	function seatNewcomer(room: Room, colour: Colour, guest: Guest): Hold {
		return room.sit(colour, guest, guest.key ? undefined : randomCode(returnCodeLength));
	}

	function unusedCode(): string {
		const code = randomCode(invitationLength);
		return rooms.has(code) ? unusedCode() : code;
	}

	function open(guest: Guest): Result<Hold, OpenRefusal> {
		if (rooms.size >= limits.rooms) return refuse('too-many-rooms');
		if (opened.of(guest.network) >= limits.roomsPerAddress) return refuse('too-many-rooms-here');
		const code = unusedCode();
		const label = `room ${++lastNumber}`;
		const uncount = opened.add(guest.network);
		const room = createRoom({
			code,
			holdSeconds: limits.holdSeconds,
			log: (event: string): void => log(`${label}: ${event}`),
			onEmpty(): void {
				rooms.delete(code);
				uncount();
				log(`${label}: freed`);
			},
		});
		rooms.set(code, room);
		return accept(seatNewcomer(room, 'red', guest));
	}

	function enter(guest: Guest, code: string): Result<Hold, JoinRefusal> {
		const room = rooms.get(code);
		const claim = room
			? bestClaim(claimsIn(room), guest)
			: allClaims().find(({seat}) => seat.returnCode === code);
		const isReturning = claim?.seat.presence === 'dropped' && claim.seat.name === guest.name;
		if (room && isWaiting(room) && !isReturning) {
			return accept(seatNewcomer(room, 'yellow', guest));
		}

		if (claim) return accept(claim.room.sit(claim.colour, guest));
		return refuse(room ? 'room-full' : 'no-such-code');
	}

	return {
		open,
		join(guest: Guest, typed: string): Result<Hold, JoinRefusal> {
			if (wrongCodes.of(guest.network) >= limits.wrongCodes) return refuse('too-many-wrong-codes');
			const entered = enter(guest, normaliseCode(typed));
			if (!entered.ok) {
				setTimeout(wrongCodes.add(guest.network), limits.wrongCodeSeconds * 1000).unref();
			}

			return entered;
		},
		resume(guest: Guest): Hold | undefined {
			const claim = bestClaim(allClaims(), guest);
			return claim?.room.sit(claim.colour, guest);
		},
		forgetQuitSeats({key}: Guest): void {
			for (const {room, colour, seat} of allClaims()) {
				if (key !== undefined && seat.key === key && seat.presence === 'quit') room.release(colour);
			}
		},
		count: (): number => rooms.size,
		close(): void {
			for (const room of rooms.values()) room.close();
		},
	};
}
