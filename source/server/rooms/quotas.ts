// Limits only ever refuse what is new. Nothing is evicted to make room.

import type {Limits} from '../limits.js';
import type {Guest} from '../people/guest.js';
import {isOpenChallenge, type Room} from './room.js';
import type {Rooms} from './rooms.js';

/** The limit that has been reached. */
export type Quota = keyof Pick<
	Limits,
	| 'rooms'
	| 'roomsPerAddress'
	| 'roomsPerGuest'
	| 'challengesPerAddress'
	| 'challengesPerGuest'
	| 'storedMegabytes'
>;

export type Quotas = {
	toOpen(guest: Guest, isChallenge: boolean): Quota | undefined;
	toJoin(guest: Guest, room: Room): Quota | undefined;
};

export function createQuotas(rooms: Rooms, limits: Limits, isFull: () => boolean): Quotas {
	const firstReached = (used: Partial<Record<Quota, number>>): Quota | undefined =>
		(Object.keys(used) as Quota[]).find(name => (used[name] ?? 0) >= limits[name]);

	// A league's games are the host's doing.
	const countedOf = (id: string): Room[] => rooms.of(id).filter(({league}) => !league);
	return {
		toOpen({id, network}: Guest, isChallenge: boolean): Quota | undefined {
			const [own, near] = [countedOf(id), rooms.countFrom(network)];
			const reached = firstReached({
				challengesPerGuest: isChallenge ? own.filter(isOpenChallenge).length : 0,
				roomsPerGuest: own.length,
				challengesPerAddress: isChallenge ? near.challenges : 0,
				rooms: rooms.count(),
				roomsPerAddress: near.rooms,
			});
			return reached ?? (isFull() ? 'storedMegabytes' : undefined);
		},
		toJoin({id, network}: Guest, room: Room): Quota | undefined {
			return firstReached({
				roomsPerGuest: countedOf(id).filter(each => each.id !== room.id).length,
				roomsPerAddress:
					rooms.countFrom(network).rooms - Number(room.seats.red.network === network),
			});
		},
	};
}
