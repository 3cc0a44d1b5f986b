import {describeEnding, endingOf} from '../../match/ending.js';
import {freshSnapshot, turnOf, twoHumans} from '../../match/match.js';
import {createStore, type Watchable} from '../../match/store.js';
import {createTable, type Table} from '../../match/table.js';
import {type Colour, colours, opponentOf} from '../../rules/players.js';
import type {Presence} from '../../ui/visit.js';
import type {Log} from '../log.js';
import type {Identity} from '../ssh/login.js';
import {seatView} from './seat-view.js';

/** One connection's guest. */
export type Guest = Identity & {
	/** What limits count them under. */
	readonly network: string;
	/** Their seat has gone to a newer connection of their own. */
	readonly onReplaced: () => void;
};

export type Seat = Identity & {
	readonly returnCode: string | undefined;
	readonly presence: Presence;
};

export type RoomState = {
	readonly seats: Readonly<Partial<Record<Colour, Seat>>>;
	readonly rematchOfferedBy: Colour | undefined;
};

export type Departure = Exclude<Presence, 'here'>;

/** A guest's hold on a seat. Once they have gone or been replaced, it does nothing. */
export type Hold = {
	readonly room: Room;
	readonly colour: Colour;
	readonly table: Table;
	offerRematch(): void;
	resign(): void;
	/** Returns whether the seat is held for them. */
	depart(how: Departure): boolean;
};

export type Room = Watchable<RoomState> & {
	readonly code: string;
	readonly table: Table;
	/** Seats a newcomer, or gives a seat back to its owner. */
	sit(colour: Colour, guest: Guest, returnCode?: string): Hold;
	release(colour: Colour): void;
	/** Stops the clocks on held seats. */
	close(): void;
};

type Options = {
	readonly code: string;
	readonly holdSeconds: number;
	readonly log: Log;
	readonly onEmpty: () => void;
};

const departureWords: Readonly<Record<Departure, string>> = {
	dropped: 'dropped; seat held',
	quit: 'quit; seat held',
	left: 'left',
};

function isWaitedFor(seat: Seat | undefined): boolean {
	return seat?.presence === 'here' || seat?.presence === 'dropped';
}

export function createRoom({code, holdSeconds, log, onEmpty}: Options): Room {
	const table = createTable(freshSnapshot(twoHumans));
	const {getState, setState, subscribe} = createStore<RoomState>({
		seats: {},
		rematchOfferedBy: undefined,
	});
	const holds = new Map<Colour, {readonly hold: Hold; readonly guest: Guest}>();
	const expiries = new Map<Colour, NodeJS.Timeout>();

	const isOver = (): boolean => turnOf(table.getState()) === undefined;

	let wasOver: boolean = false;
	table.subscribe(() => {
		if (isOver() && !wasOver) {
			log(describeEnding(endingOf(table.getState())).toLowerCase());
		}

		wasOver = isOver();
	});

	function putSeat(colour: Colour, seat: Seat): void {
		clearTimeout(expiries.get(colour));
		const {seats, rematchOfferedBy} = getState();
		setState({
			seats: {...seats, [colour]: seat},
			rematchOfferedBy: seat.presence === 'left' ? undefined : rematchOfferedBy,
		});
	}

	function close(): void {
		for (const expiry of expiries.values()) clearTimeout(expiry);
	}

	function vacate(colour: Colour, presence: Departure): void {
		const seat = getState().seats[colour];
		if (!seat) return;
		holds.delete(colour);
		putSeat(colour, {...seat, presence});
		log(`${seat.name} (${colour}) ${departureWords[presence]}`);
		if (presence !== 'left') {
			expiries.set(colour, setTimeout(() => vacate(colour, 'left'), holdSeconds * 1000).unref());
		}

		if (!colours.some(each => isWaitedFor(getState().seats[each]))) {
			close();
			onEmpty();
		}
	}

	function depart(colour: Colour, how: Departure): boolean {
		const friend = getState().seats[opponentOf(colour)];
		// A slip onto the quit key must not cost a game that somebody still wants to finish.
		const isHeld = how === 'dropped' || (how === 'quit' && !isOver() && isWaitedFor(friend));
		vacate(colour, isHeld ? how : 'left');
		return isHeld;
	}

	function offerRematch(colour: Colour): void {
		const state = getState();
		const friend = opponentOf(colour);
		if (!isOver() || state.seats[friend]?.presence === 'left') return;
		const isAgreed = state.rematchOfferedBy === friend;
		setState({...state, rematchOfferedBy: isAgreed ? undefined : colour});
		if (isAgreed && table.dispatch({type: 'rematch'}).ok) log('rematch');
	}

	function sit(colour: Colour, guest: Guest, returnCode?: string): Hold {
		const isCurrent = (): boolean => holds.get(colour)?.hold === hold;
		const hold: Hold = {
			room,
			colour,
			table: seatView(table, colour),
			offerRematch: (): void => void (isCurrent() && offerRematch(colour)),
			resign: (): void =>
				void (isCurrent() && table.dispatch({type: 'forfeit', loser: colour, reason: 'resigned'})),
			depart: (how: Departure): boolean => isCurrent() && depart(colour, how),
		};

		const replaced = holds.get(colour);
		holds.set(colour, {hold, guest});
		replaced?.guest.onReplaced();

		const known = getState().seats[colour];
		const seat = known ?? {name: guest.name, key: guest.key, returnCode};
		putSeat(colour, {...seat, presence: 'here'});
		log(`${seat.name} (${colour}) ${known ? 'returned' : 'sat down'}`);
		return hold;
	}

	const release = (colour: Colour): void => vacate(colour, 'left');
	const room: Room = {code, table, getState, subscribe, sit, release, close};
	return room;
}
