import {colours} from '../../rules/players.js';
import {isHere, phaseOf, placesIn, type Room} from './room.js';
import type {Rooms} from './rooms.js';

/** What anyone may see. A room with an invitation's code is never here. */
export type Listings = {
	/** Those whose owners are waiting come first, and then the oldest. */
	readonly challenges: readonly Room[];
	/** Those with their players at the board come first, and then the newest. */
	readonly games: readonly Room[];
};

const longestList: number = 100;

function attendance({seats}: Room): number {
	return colours.filter(colour => isHere(seats[colour])).length;
}

function listOf(room: Room | undefined): keyof Listings | undefined {
	if (!room || room.code || placesIn(room).length === 0) return undefined;
	const phase = phaseOf(room);
	if (phase === 'over') return attendance(room) === 2 ? 'games' : undefined;
	if (phase === 'playing') return 'games';
	return room.pace === 'slow' || isHere(room.seats.red) ? 'challenges' : undefined;
}

/** A move does not, so lobbies are not drawn again for each. */
export function changesListings(after: Room, before: Room | undefined): boolean {
	const entry = (room: Room | undefined): string | undefined =>
		room && listOf(room) && `${listOf(room)} ${room.pace} ${attendance(room)}`;
	return entry(after) !== entry(before);
}

/** The lists are made when asked for, and shared until they change. */
export function createListings(rooms: Rooms): () => Listings {
	let known: Listings | undefined;
	rooms.subscribe((after, before) => {
		if (changesListings(after, before)) known = undefined;
	});

	function list(name: keyof Listings, oldestFirst: 1 | -1): Room[] {
		return [...rooms.all()]
			.filter(room => listOf(room) === name)
			.map(room => ({room, present: attendance(room)}))
			.sort((a, b) => b.present - a.present || oldestFirst * (a.room.openedAt - b.room.openedAt))
			.slice(0, longestList)
			.map(({room}) => room);
	}

	return (): Listings => {
		known ??= {challenges: list('challenges', 1), games: list('games', -1)};
		return known;
	};
}
