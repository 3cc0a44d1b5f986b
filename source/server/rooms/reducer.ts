import {randomBytes} from 'node:crypto';
import type {Forfeit} from '../../match/ending.js';
import {freshSnapshot, hasBegun, matchFrom, turnOf, twoHumans} from '../../match/match.js';
import {type Action, type Refusal, reduce} from '../../match/reducer.js';
import type {GuestRequest, Presence} from '../../protocol/visit.js';
import {newGame} from '../../rules/game.js';
import {type Colour, colours, opponentOf} from '../../rules/players.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import {type Rules, standardRules} from '../../rules/rules.js';
import {second} from '../clock.js';
import type {Guest, Named} from '../people/guest.js';
import {
	attendanceOf,
	claimTime,
	friendOf,
	isHere,
	isKept,
	phaseOf,
	type Room,
	releaseTime,
	type Seat,
	seatsIn,
	timeForMove,
	timeLeft,
	type WaitLimits,
} from './room.js';

export type Departure = Exclude<Presence, 'here'>;

export type SeatAction =
	| GuestRequest
	| {readonly type: 'drop'; readonly column: number}
	| {readonly type: 'arrive'}
	| {readonly type: 'depart'; readonly how: Departure};

export type RoomAction =
	| (SeatAction & {readonly colour: Colour})
	| {readonly type: 'join'; readonly guest: Guest}
	| {readonly type: 'decline'}
	/** Closes a game that nobody has begun. */
	| {readonly type: 'call-off'}
	| {readonly type: 'expel'; readonly colour: Colour};

export type RoomRefusal = Refusal | 'not-now';
type Reduced = Result<Room, RoomRefusal>;

export type Circumstances = WaitLimits & {readonly now: number};

function newSeat({id, name, network}: Pick<Seat, 'id' | 'name' | 'network'>, now: number): Seat {
	return {id, name, network, presence: 'here', since: now, hasNews: false};
}

/** Who may take the second seat. With neither, anyone may. */
export type Audience = Partial<Pick<Room, 'code' | 'challenged'>>;

export function newRoomId(): string {
	return randomBytes(6).toString('hex');
}

export function newRoom(
	id: string,
	{code, challenged}: Audience,
	owner: Pick<Seat, 'id' | 'name' | 'network'>,
	now: number,
	rules: Rules = standardRules,
): Room {
	return {
		id,
		code,
		challenged,
		pace: 'no-clock',
		openedAt: now,
		touchedAt: now,
		seats: {red: newSeat(owner, now)},
		match: matchFrom(freshSnapshot(twoHumans, newGame({rules}))),
		turn: undefined,
		rematchOfferedBy: undefined,
	};
}

function withSeat(room: Room, colour: Colour, change: Partial<Seat>): Room {
	const seat = room.seats[colour];
	if (!seat) return room;
	const rematchOfferedBy = change.presence === 'left' ? undefined : room.rematchOfferedBy;
	return {...room, rematchOfferedBy, seats: {...room.seats, [colour]: {...seat, ...change}}};
}

/** Starts the mover's clock with so much time on it. */
function startTurn(room: Room, now: number, left = timeForMove[room.pace]): Room {
	const mover = phaseOf(room) === 'playing' ? turnOf(room.match) : undefined;
	if (!mover || left === undefined) return {...room, turn: undefined};
	const excusedUntil = room.pace === 'minute' ? room.seats[mover]?.excusedUntil : undefined;
	return {...room, turn: {left, from: Math.max(now, excusedUntil ?? now)}};
}

/** Carries on with the time that is left, now that the mover may be excused, or no longer. */
function resumeTurn(room: Room, now: number): Room {
	return room.turn ? startTurn(room, now, timeLeft(room.turn, now)) : room;
}

function play(room: Room, action: Action, now: number): Reduced {
	if (phaseOf(room) === 'waiting') return refuse('not-now');
	const reduced = reduce(room.match, action);
	if (!reduced.ok) return reduced;
	const played = startTurn({...room, match: reduced.value, rematchOfferedBy: undefined}, now);
	const missed = turnOf(played.match) ? [] : seatsIn(played).filter(({seat}) => !isHere(seat));
	return accept(missed.reduce((next, {colour}) => withSeat(next, colour, {hasNews: true}), played));
}

function forfeit(room: Room, loser: Colour, reason: Forfeit['reason'], now: number): Reduced {
	return play(room, {type: 'forfeit', loser, reason}, now);
}

function excuseAbsent(room: Room, {now, holdSeconds}: Circumstances): Room {
	const excusedUntil = now + holdSeconds * second;
	return seatsIn(room)
		.filter(({seat}) => !isHere(seat))
		.reduce((next, {colour}) => withSeat(next, colour, {excusedUntil}), room);
}

function depart(room: Room, colour: Colour, how: Departure, now: number): Room {
	const seat = room.seats[colour];
	if (!seat || seat.presence === 'left') return room;
	// An accepted offer starts a game, which only the slow pace allows of someone who is not there.
	const withdraws = room.pace !== 'slow' && room.rematchOfferedBy === colour;
	const after = withdraws ? {...room, rematchOfferedBy: undefined} : room;
	const wouldBeKept = how === 'away' && isKept({room: after, colour, seat});
	const stays = phaseOf(room) === 'playing' || how === 'dropped' || wouldBeKept;
	const presence = stays ? (how === 'dropped' ? how : 'away') : 'left';
	return withSeat(after, colour, {presence, since: now});
}

function offerRematch(room: Room, colour: Colour, now: number): Reduced {
	const hasFriend = friendOf({room, colour})?.presence !== 'left';
	if (phaseOf(room) !== 'over' || !hasFriend || room.league) return refuse('not-now');
	return room.rematchOfferedBy === opponentOf(colour)
		? play(room, {type: 'rematch'}, now)
		: accept({...room, rematchOfferedBy: colour});
}

function decline(room: Room): Reduced {
	if (phaseOf(room) !== 'waiting' || !room.challenged) return refuse('not-now');
	const declined = {...room, challenged: {...room.challenged, hasDeclined: true}};
	return accept(withSeat(declined, 'red', {hasNews: !isHere(room.seats.red)}));
}

function callOff(room: Room): Reduced {
	if (hasBegun(room.match) || attendanceOf(room) > 0) return refuse('not-now');
	return accept(colours.reduce((next, colour) => withSeat(next, colour, {presence: 'left'}), room));
}

/** A league's game begins with both players away, and Red's three days running. */
export function newLeagueRoom(
	league: string,
	[red, yellow]: readonly [Named, Named],
	now: number,
	rules: Rules,
): Room {
	// With no address, it counts against no address's limit.
	const seat = (player: Named): Seat => ({
		...newSeat({...player, network: ''}, now),
		presence: 'away',
	});
	const room = newRoom(newRoomId(), {}, seat(red), now, rules);
	return startTurn(
		{...room, league, pace: 'slow', seats: {red: seat(red), yellow: seat(yellow)}},
		now,
	);
}

function apply(room: Room, action: RoomAction, moment: Circumstances): Reduced {
	const {now} = moment;
	if (action.type === 'join') {
		if (phaseOf(room) !== 'waiting' || room.challenged?.hasDeclined) return refuse('not-now');
		const seats = {...room.seats, yellow: newSeat(action.guest, now)};
		return accept(startTurn(excuseAbsent({...room, seats}, moment), now));
	}

	if (action.type === 'decline') return decline(room);
	if (action.type === 'call-off') return callOff(room);
	const {colour} = action;
	switch (action.type) {
		case 'arrive': {
			const back = {presence: 'here', since: now, hasNews: false, excusedUntil: undefined} as const;
			return accept(resumeTurn(withSeat(room, colour, back), now));
		}
		case 'depart':
			return accept(depart(room, colour, action.how, now));
		case 'pace':
			return phaseOf(room) === 'waiting' ? accept({...room, pace: action.pace}) : refuse('not-now');
		case 'drop':
			return play(room, {type: 'drop', by: [colour], column: action.column}, now);
		case 'resign':
			return forfeit(room, colour, 'resigned', now);
		case 'expel':
			return forfeit(room, colour, 'absent', now);
		case 'claim': {
			const isDue = now >= (claimTime(room, colour, moment) ?? Number.POSITIVE_INFINITY);
			return isDue ? forfeit(room, opponentOf(colour), 'absent', now) : refuse('not-now');
		}
		case 'offer-rematch':
			return offerRematch(room, colour, now);
	}
}

/** The one place that decides what a guest may do to a room. */
export function reduceRoom(room: Room, action: RoomAction, moment: Circumstances): Reduced {
	const reduced = apply(room, action, moment);
	return reduced.ok ? accept({...reduced.value, touchedAt: moment.now}) : reduced;
}

/** What time alone has done to a room: a clock that has run out, and seats that have gone. */
export function settle(room: Room, moment: Circumstances): Room {
	const {now} = moment;
	const mover = turnOf(room.match);
	if (mover && room.turn && timeLeft(room.turn, now) === 0) {
		const lost = forfeit(room, mover, 'time', now);
		if (lost.ok) return settle({...lost.value, touchedAt: now}, moment);
	}

	const due = seatsIn(room).find(
		roomSeat => now >= (releaseTime(roomSeat, moment) ?? Number.POSITIVE_INFINITY),
	);
	return due ? settle(withSeat(room, due.colour, {presence: 'left'}), moment) : room;
}

/** A stored room, as a server that has just started finds it. */
export function reopen(stored: Room, moment: Circumstances): Room {
	const {now} = moment;
	const seated = seatsIn(stored).filter(({seat}) => isHere(seat));
	const touched = seated.length > 0 ? {...stored, touchedAt: now} : stored;
	const emptied = seated.reduce((room, {colour}) => depart(room, colour, 'dropped', now), touched);
	return stored.pace === 'minute' ? resumeTurn(excuseAbsent(emptied, moment), now) : emptied;
}
