import {attendanceOf, type ListName, listOf, type Room} from './room.js';
import type {Rooms} from './rooms.js';

/**
 * What anyone may see. Rooms with people at the board come first, and then the oldest challenges and
 * the newest games. A room's moves may be out of date here.
 */
export type Listings = Readonly<Record<ListName, readonly Room[]>>;

const longestList: number = 100;

/** A move changes no listing, so lobbies are not drawn again for each. */
export function changesListings(after: Room, before: Room | undefined): boolean {
	const summaryOf = (room: Room | undefined): string | undefined =>
		room && listOf(room) && `${listOf(room)} ${room.pace} ${attendanceOf(room)}`;
	return summaryOf(after) !== summaryOf(before);
}

/** The lists are made when asked for, and shared until they change. */
export function createListings(rooms: Rooms): () => Listings {
	let listings: Listings | undefined;
	/** Those that were listed last time need not be read again. */
	let known = new Map<string, Room>();
	rooms.subscribe((after, before) => {
		if (!changesListings(after, before)) return;
		listings = undefined;
		known.delete(after.id);
	});

	const list = (name: ListName): Room[] =>
		rooms.listed(name, longestList).flatMap(id => known.get(id) ?? rooms.get(id) ?? []);

	return (): Listings => {
		if (listings) return listings;
		listings = {challenges: list('challenges'), games: list('games')};
		known = new Map([...listings.challenges, ...listings.games].map(room => [room.id, room]));
		return listings;
	};
}
