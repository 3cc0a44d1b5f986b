// A room is plain data. Its times are the server's clock's, which stops while the server is down.
import {type Match, turnOf} from '../../match/match.js';
import {type Colour, colours, opponentOf} from '../../rules/players.js';
import type {Pace, Presence} from '../../ui/visit.js';
import {day, minute, second} from '../clock.js';
import type {Limits} from '../limits.js';

export type Person = {
	/** A key's fingerprint, or a hash of a return code. */
	readonly id: string;
	readonly name: string;
	/** What limits count them under. */
	readonly network: string;
};

export type Seat = Person & {
	readonly presence: Presence;
	readonly since: number;
	/** The game ended while they were away, and the room waits to show them. */
	readonly hasNews: boolean;
	/** They cannot know that their minute would be running, so until then it waits for them. */
	readonly excusedUntil?: number | undefined;
};

/** The mover has `left` milliseconds, counted from `from`, which may be still to come. */
export type Turn = {readonly left: number; readonly from: number};

export type Room = {
	readonly id: string;
	/** The invitation's code. A room with none is open: it is listed, and may be watched. */
	readonly code: string | undefined;
	readonly pace: Pace;
	readonly openedAt: number;
	readonly touchedAt: number;
	readonly seats: {readonly red: Seat; readonly yellow?: Seat | undefined};
	readonly match: Match;
	readonly turn: Turn | undefined;
	readonly rematchOfferedBy: Colour | undefined;
};

/** One seat in one room. */
export type Place = {readonly room: Room; readonly colour: Colour; readonly seat: Seat};

export type Patience = Pick<Limits, 'holdSeconds' | 'gameDays'>;

export const timeForMove: Readonly<Record<Pace, number | undefined>> = {
	'no-clock': undefined,
	minute,
	slow: 3 * day,
};

export function phaseOf({seats, match}: Room): 'waiting' | 'playing' | 'over' {
	if (!seats.yellow) return 'waiting';
	return turnOf(match) ? 'playing' : 'over';
}

/** The seats that have not been given up. With none, the room is closed. */
export function placesIn(room: Room): Place[] {
	const places: Place[] = [];
	for (const colour of colours) {
		const seat = room.seats[colour];
		if (seat && seat.presence !== 'left') places.push({room, colour, seat});
	}

	return places;
}

export function isHere(seat: Seat | undefined): boolean {
	return seat?.presence === 'here';
}

export function friendOf({room, colour}: Pick<Place, 'room' | 'colour'>): Seat | undefined {
	return room.seats[opponentOf(colour)];
}

export function timeLeft({left, from}: Turn, now: number): number {
	return Math.max(0, left - Math.max(0, now - from));
}

/** When `colour` may claim the win, if the friend stays away. */
export function claimTime(room: Room, colour: Colour, patience: Patience): number | undefined {
	const friend = friendOf({room, colour});
	const isOpenToClaim = room.pace === 'no-clock' && phaseOf(room) === 'playing' && !isHere(friend);
	return friend && isOpenToClaim ? friend.since + patience.holdSeconds * second : undefined;
}

/** Whether the seat stays its owner's for as long as the room lasts, and not only for a while. */
export function isKept({room, colour, seat}: Place): boolean {
	const phase = phaseOf(room);
	if (phase === 'playing' || seat.hasNews) return true;
	return room.pace === 'slow' && (phase === 'waiting' || room.rematchOfferedBy === colour);
}

/** When an empty seat goes. */
export function releaseTime(place: Place, {holdSeconds, gameDays}: Patience): number | undefined {
	const {room, seat} = place;
	if (isHere(seat)) return undefined;
	if (!isKept(place)) return seat.since + holdSeconds * second;
	return isHere(friendOf(place)) ? undefined : room.touchedAt + gameDays * day;
}

/** When the room will next change by itself. */
export function nextDeadline(room: Room, patience: Patience): number {
	const {turn} = room;
	const releases = placesIn(room).flatMap(place => releaseTime(place, patience) ?? []);
	return Math.min(turn ? turn.from + turn.left : Number.POSITIVE_INFINITY, ...releases);
}
