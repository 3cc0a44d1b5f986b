// A room is plain data. Its times are the server's clock's, which stops while the server is down.

import {hasBegun, type Match, turnOf} from '../../match/match.js';
import type {Pace, Presence} from '../../protocol/visit.js';
import {type Colour, colours, opponentOf} from '../../rules/players.js';
import {areSameRules, type Rules} from '../../rules/rules.js';
import {day, minute, second} from '../clock.js';
import type {Limits} from '../limits.js';
import type {Guest, Named} from '../people/guest.js';

export type Seat = Pick<Guest, 'id' | 'name' | 'network'> & {
	readonly presence: Presence;
	readonly since: number;
	/** The game ended while they were away, and the room waits to show them. */
	readonly hasNews: boolean;
	/** They cannot know that their minute would be running, so until then it waits for them. */
	readonly excusedUntil?: number | undefined;
};

/** The mover has `left` milliseconds, counted from `from`, which may be still to come. */
export type Turn = {readonly left: number; readonly from: number};

export type Challenged = Named & {readonly hasDeclined: boolean};

export type Room = {
	readonly id: string;
	/** The invitation's code. */
	readonly code: string | undefined;
	/** The one guest who may take it, if it is a challenge by name. */
	readonly challenged?: Challenged | undefined;
	/** The id of the league that opened it. */
	readonly league?: string | undefined;
	readonly pace: Pace;
	readonly openedAt: number;
	readonly touchedAt: number;
	readonly seats: {readonly red: Seat; readonly yellow?: Seat | undefined};
	readonly match: Match;
	readonly turn: Turn | undefined;
	readonly rematchOfferedBy: Colour | undefined;
};

/** One seat in one room. */
export type RoomSeat = {readonly room: Room; readonly colour: Colour; readonly seat: Seat};

export type WaitLimits = Pick<Limits, 'holdSeconds' | 'gameDays'>;

export const timeForMove: Readonly<Record<Pace, number | undefined>> = {
	'no-clock': undefined,
	minute,
	slow: 3 * day,
};

export function rulesOf({match}: Room): Rules {
	return match.game.rules;
}

export function isOn(room: Room, rules: Rules): boolean {
	return areSameRules(rulesOf(room), rules);
}

export function phaseOf({seats, match}: Room): 'waiting' | 'playing' | 'over' {
	if (!seats.yellow) return 'waiting';
	return turnOf(match) ? 'playing' : 'over';
}

/** The seats that have not been given up. With none, the room is closed. */
export function seatsIn(room: Room): RoomSeat[] {
	const roomSeats: RoomSeat[] = [];
	for (const colour of colours) {
		const seat = room.seats[colour];
		if (seat && seat.presence !== 'left') roomSeats.push({room, colour, seat});
	}

	return roomSeats;
}

export function isHere(seat: Seat | undefined): boolean {
	return seat?.presence === 'here';
}

export function friendOf({room, colour}: Pick<RoomSeat, 'room' | 'colour'>): Seat | undefined {
	return room.seats[opponentOf(colour)];
}

export function timeLeft({left, from}: Turn, now: number): number {
	return Math.max(0, left - Math.max(0, now - from));
}

/** Only an invitation is private. */
export function canBeWatched(room: Room): boolean {
	return room.code === undefined && phaseOf(room) !== 'waiting';
}

export function isOpenChallenge(room: Room): boolean {
	return room.code === undefined && !room.challenged && phaseOf(room) === 'waiting';
}

/** Whether a second player could sit down now. */
export function canBeTaken(room: Room): boolean {
	const isOffered = phaseOf(room) === 'waiting' && !room.challenged?.hasDeclined;
	return isOffered && (room.pace === 'slow' || isHere(room.seats.red));
}

export function attendanceOf({seats}: Room): number {
	return colours.filter(colour => isHere(seats[colour])).length;
}

/** Somebody is at the board, or a minute is running. */
export function isLive(room: Room): boolean {
	return attendanceOf(room) > 0 || (room.pace === 'minute' && room.turn !== undefined);
}

/** The ids of everyone whom the room concerns. */
export function guestIdsIn({seats, challenged}: Room): string[] {
	return [seats.red, seats.yellow ?? challenged].flatMap(each => each?.id ?? []);
}

export type ListName = 'challenges' | 'games';

/** Where the lobby shows the room to others. */
export function listOf(room: Room): ListName | undefined {
	if (seatsIn(room).length === 0) return undefined;
	if (isOpenChallenge(room)) return canBeTaken(room) ? 'challenges' : undefined;
	// A league opens its games before anyone has come to them.
	const isIdle = room.league !== undefined && !hasBegun(room.match) && attendanceOf(room) === 0;
	if (!canBeWatched(room) || isIdle) return undefined;
	return phaseOf(room) === 'playing' || attendanceOf(room) === 2 ? 'games' : undefined;
}

/**
 * When `colour` may claim the win, if they go on waiting at the board for an absent friend's move.
 * The wait starts again with any move, arrival or departure.
 */
export function claimTime(
	room: Room,
	colour: Colour,
	{holdSeconds}: WaitLimits,
): number | undefined {
	const isOwed = phaseOf(room) === 'playing' && turnOf(room.match) !== colour;
	const isWaiting = isHere(room.seats[colour]) && !isHere(friendOf({room, colour}));
	return room.pace === 'no-clock' && isOwed && isWaiting
		? room.touchedAt + holdSeconds * second
		: undefined;
}

/** Whether the seat stays its owner's for as long as the room lasts, and not only for a while. */
export function isKept({room, colour, seat}: RoomSeat): boolean {
	const phase = phaseOf(room);
	if (phase === 'playing' || seat.hasNews) return true;
	if (room.challenged?.hasDeclined) return false;
	return room.pace === 'slow' && (phase === 'waiting' || room.rematchOfferedBy === colour);
}

/** When an empty seat goes. */
export function releaseTime(
	roomSeat: RoomSeat,
	{holdSeconds, gameDays}: WaitLimits,
): number | undefined {
	const {room, seat} = roomSeat;
	// A league needs its result, and its clock will bring one.
	if (isHere(seat) || (room.league && phaseOf(room) === 'playing')) return undefined;
	if (!isKept(roomSeat)) return seat.since + holdSeconds * second;
	return isHere(friendOf(roomSeat)) ? undefined : room.touchedAt + gameDays * day;
}

/** When the room will next change by itself. */
export function nextDeadline(room: Room, limits: WaitLimits): number {
	const {turn} = room;
	const releases = seatsIn(room).flatMap(roomSeat => releaseTime(roomSeat, limits) ?? []);
	return Math.min(turn ? turn.from + turn.left : Number.POSITIVE_INFINITY, ...releases);
}
