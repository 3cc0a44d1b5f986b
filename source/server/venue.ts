import type {Clock} from './clock.js';
import {type Counter, createCounter} from './counter.js';
import {createSpareTime, type InSpareTime} from './guest/spare-time.js';
import type {Limits} from './limits.js';
import type {Log} from './log.js';
import {profileFormat} from './profiles/profile-file.js';
import {createProfiles, type Profiles} from './profiles/profiles.js';
import {recordResults} from './profiles/results.js';
import {describeChange} from './rooms/events.js';
import {createListings, type Listings} from './rooms/listings.js';
import {createQuotas} from './rooms/quotas.js';
import type {Room} from './rooms/room.js';
import {roomFormat} from './rooms/room-file.js';
import {createRooms, type Rooms} from './rooms/rooms.js';
import {createSeating, type Seating} from './rooms/seating.js';
import {createTopics, type Follow} from './rooms/topics.js';
import {resumeClock} from './vault/stored-clock.js';
import type {Shelf, Vault} from './vault/vault.js';

/** The guests' games and profiles. It knows nothing of SSH. */
export type Venue = {
	readonly limits: Limits;
	/** Known only to the host, and the same at every start. */
	readonly secret: string;
	readonly clock: Clock;
	readonly rooms: Rooms;
	readonly follow: Follow;
	readonly seating: Seating;
	readonly listings: () => Listings;
	/** For each room. */
	readonly watchers: Counter;
	readonly profiles: Profiles;
	readonly roomFiles: Pick<Shelf<Room>, 'pending' | 'isBehind'>;
	readonly onFilesChange: Vault['subscribe'];
	readonly inSpareTime: InSpareTime;
	/** Stops the clocks, and closes the vault. */
	close(): Promise<void>;
};

type Options = {
	readonly vault: Vault;
	readonly clock: Clock;
	readonly limits: Limits;
	readonly secret: string;
	readonly log: Log;
};

export function openVenue({vault, limits, secret, log, ...options}: Options): Venue {
	const storedRooms = vault.open(roomFormat);
	const storedProfiles = vault.open(profileFormat);
	const lastTouch = [...storedRooms.found, ...storedProfiles.found].reduce(
		(latest, {touchedAt}) => Math.max(latest, touchedAt),
		0,
	);
	const clock = resumeClock(vault, options.clock, lastTouch);

	const storedBytes = vault.bytes;
	const rooms = createRooms(storedRooms, clock, limits);
	const profiles = createProfiles({stored: storedProfiles, storedBytes, limits, clock, log});
	const quotas = createQuotas(rooms, limits, storedBytes);
	recordResults(rooms, profiles);
	rooms.subscribe((after, before) => {
		for (const event of describeChange(after, before)) log(event);
	});

	return {
		limits,
		secret,
		clock,
		rooms,
		follow: createTopics(rooms),
		seating: createSeating({rooms, quotas, limits, clock}),
		listings: createListings(rooms),
		watchers: createCounter(),
		profiles,
		roomFiles: storedRooms.shelf,
		onFilesChange: vault.subscribe,
		inSpareTime: createSpareTime(),
		close(): Promise<void> {
			rooms.close();
			profiles.close();
			clock.stop();
			return vault.close();
		},
	};
}
