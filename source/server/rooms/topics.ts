import {changesListings} from './listings.js';
import {guestIdsIn, type Room} from './room.js';
import type {RoomListener, Rooms} from './rooms.js';

/** A room's id, a guest's id for all of their rooms, or `listingsTopic`. */
export type Follow = (topics: readonly string[], listener: RoomListener) => () => void;

export const listingsTopic: string = 'listings';

function topicsOf(after: Room, before: Room | undefined): string[] {
	const topics = [after.id, ...guestIdsIn(after)];
	return changesListings(after, before) ? [...topics, listingsTopic] : topics;
}

/** A move is told to the few that it concerns, once each, and not to every connection. */
export function createTopics(rooms: Rooms): Follow {
	const followers = new Map<string, Set<RoomListener>>();
	rooms.subscribe((after, before) => {
		const concerned = topicsOf(after, before).flatMap(topic => [...(followers.get(topic) ?? [])]);
		for (const listener of new Set(concerned)) listener(after, before);
	});

	return (topics: readonly string[], listener: RoomListener): (() => void) => {
		for (const topic of topics)
			followers.set(topic, (followers.get(topic) ?? new Set()).add(listener));
		return (): void => {
			for (const topic of topics) {
				followers.get(topic)?.delete(listener);
				if (followers.get(topic)?.size === 0) followers.delete(topic);
			}
		};
	};
}
