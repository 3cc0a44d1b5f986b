// Limits only ever refuse what is new. Nothing is evicted to make room.
import type {Limits} from '../limits.js';
import {type Person, phaseOf, type Room} from './room.js';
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
	toOpen(person: Person, isChallenge: boolean): Quota | undefined;
	toJoin(person: Person, room: Room): Quota | undefined;
};

function challengesIn(rooms: readonly Room[]): number {
	return rooms.filter(room => !room.code && phaseOf(room) === 'waiting').length;
}

export function createQuotas(rooms: Rooms, limits: Limits, storedBytes: () => number): Quotas {
	const firstReached = (used: Partial<Record<Quota, number>>): Quota | undefined =>
		(Object.keys(used) as Quota[]).find(name => (used[name] ?? 0) >= limits[name]);

	return {
		toOpen({id, network}: Person, isChallenge: boolean): Quota | undefined {
			const [own, near] = [rooms.of(id), rooms.from(network)];
			return firstReached({
				challengesPerGuest: isChallenge ? challengesIn(own) : 0,
				roomsPerGuest: own.length,
				challengesPerAddress: isChallenge ? challengesIn(near) : 0,
				rooms: rooms.count(),
				roomsPerAddress: near.length,
				storedMegabytes: storedBytes() / 1e6,
			});
		},
		toJoin({id, network}: Person, room: Room): Quota | undefined {
			const others = (held: Room[]): number => held.filter(each => each.id !== room.id).length;
			return firstReached({
				roomsPerGuest: others(rooms.of(id)),
				roomsPerAddress: others(rooms.from(network)),
			});
		},
	};
}
