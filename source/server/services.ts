// The guests' games and profiles, put together. Nothing here knows of SSH.

import {accept} from '../rules/result.js';
import {carryOut, changesAnything} from './admin/carry-out.js';
import type {Done, Task} from './admin/task.js';
import type {Clock} from './clock.js';
import {type Counter, createCounter} from './counter.js';
import type {Database} from './database/database.js';
import {leagueRowsIn} from './database/league-rows.js';
import {peopleRowsIn} from './database/people-rows.js';
import {type Profile, profileIn} from './database/profile-rows.js';
import {roomRowsIn} from './database/room-rows.js';
import {watchSize} from './database/size.js';
import type {Saving} from './database/write-queue.js';
import {createLeagues, type Leagues} from './leagues/leagues.js';
import type {Limits} from './limits.js';
import type {Log} from './log.js';
import {isKeyless} from './people/codes.js';
import type {Named} from './people/guest.js';
import {createLabeller, type Labeller, namesIn} from './people/labels.js';
import {createLinks, type Links} from './people/links.js';
import {type Lobby, shareLobby} from './people/lobby.js';
import {createPeople, type People} from './people/people.js';
import {createPresence, type WhoIsHere} from './people/presence.js';
import {createRemovals, hiddenName, type Removals} from './people/removals.js';
import {recordGame, seatsToRecord} from './people/results.js';
import {createWrongCodes} from './people/wrong-codes.js';
import {describeChange} from './rooms/events.js';
import {createListings} from './rooms/listings.js';
import {createQuotas} from './rooms/quotas.js';
import {phaseOf} from './rooms/room.js';
import {createRooms, type Rooms} from './rooms/rooms.js';
import {createSeating, type Seating} from './rooms/seating.js';
import {createTopics, type Follow} from './rooms/topics.js';
import {resumeClock} from './stored-clock.js';
import {createSpareTime, type InSpareTime} from './visit/spare-time.js';

export type HostServices = {
	readonly limits: Limits;
	readonly clock: Clock;
	readonly rooms: Rooms;
	readonly follow: Follow;
	readonly seating: Seating;
	readonly lobby: () => Lobby;
	/** For each room. */
	readonly watchers: Counter;
	readonly people: People;
	readonly links: Links;
	readonly leagues: Leagues;
	readonly presence: WhoIsHere;
	readonly removals: Removals;
	readonly isRemoved: (guest: Named) => boolean;
	readonly label: Labeller;
	/** That of a guest with no key lasts for their visit. */
	readonly profileOf: (id: string) => Profile;
	readonly saving: Saving;
	readonly inSpareTime: InSpareTime;
	/** Does what the host asks, and waits for it to be saved. */
	administer(task: Task): Promise<Done>;
	/** Stops the clocks, closes the database, and says what could not be saved. */
	close(): Promise<string | undefined>;
};

type Options = {
	readonly database: Database;
	readonly clock: Clock;
	readonly limits: Limits;
	readonly log: Log;
};

export function openServices({database, limits, log, ...options}: Options): HostServices {
	const {tables, scratch} = database;
	// Known only to the host, and the same at every start.
	const secret = database.hostKey.text;
	const clock = resumeClock(tables, options.clock);
	const {isFull, ...size} = watchSize(tables, {limits, clock, log});
	const peopleRows = peopleRowsIn(tables);

	function profileOf(id: string): Profile {
		const profile = profileIn(isKeyless(id) ? scratch : tables, id);
		return {
			...profile,
			writeGame(...game): void {
				profile.writeGame(...game);
				if (Number.isFinite(limits.pastGames)) profile.keepNewest(Math.ceil(limits.pastGames));
			},
		};
	}

	const rooms = createRooms(roomRowsIn(tables, {limits, now: clock.now, log}), clock, limits);
	const presence = createPresence(peopleRows, {
		label: guest => trueLabel(guest),
		onLeave: id => isKeyless(id) && profileOf(id).erase(),
	});
	const removals = createRemovals(peopleRows);
	const wrongCodes = createWrongCodes(limits, clock);
	const people = createPeople({
		...{rows: peopleRows, limits, clock, secret, log, isFull},
		hasNothing: ({id, name}) =>
			!presence.isHere(id) &&
			!removals.has(name) &&
			!leagues.hasPlayer(id) &&
			rooms.of(id).length + rooms.challenging(id).length === 0 &&
			profileOf(id).isEmpty(),
		eraseProfile: ({id}) => profileOf(id).erase(),
	});

	const trueLabel: Labeller = createLabeller({people, presence, secret});
	// A guest with no key may have been removed by their tag.
	const isRemoved: HostServices['isRemoved'] = guest =>
		removals.getState().length > 0 && [guest.name, trueLabel(guest)].some(removals.has);
	const label: Labeller = (guest, others) =>
		isRemoved(guest) ? hiddenName : trueLabel(guest, others);

	// These are written in the same turn as the room, and so in the same transaction.
	rooms.subscribe((after, before) => {
		clock.note();
		for (const roomSeat of seatsToRecord(after, before)) {
			const {id} = roomSeat.seat;
			if (!isKeyless(id) || presence.isHere(id))
				recordGame(profileOf(id), roomSeat, namesIn(after, trueLabel));
		}

		for (const event of describeChange(after, before)) log(event);
	});

	function endChallengesOfRemoved(): void {
		for (const name of removals.getState()) {
			const present = presence.getState().filter(isRemoved);
			for (const {id} of [people.named(name) ?? [], present].flat()) {
				const own = rooms.of(id).filter(room => phaseOf(room) === 'waiting');
				for (const room of own) rooms.act(room.id, {type: 'depart', how: 'left', colour: 'red'});
				for (const room of rooms.challenging(id)) rooms.act(room.id, {type: 'decline'});
			}
		}
	}

	removals.subscribe(endChallengesOfRemoved);
	endChallengesOfRemoved();
	const leagues = createLeagues({
		rows: leagueRowsIn(tables),
		rooms,
		presence,
		removals,
		clock,
		log,
	});

	async function administer(task: Task): Promise<Done> {
		if (!changesAnything(task)) {
			const unsaved = await database.unsaved();
			return carryOut(tables, task, {unsaved, rejectedCount: database.rejectedCount()});
		}

		clock.note();
		const done = carryOut(tables, task);
		if (!done.ok) return done;
		log(`admin: ${task.kind.replace('-', ' ')}`);
		removals.refresh();
		leagues.refresh();
		if (!(await database.unsaved())) return done;
		const warning = 'That is in force, but the server has not been able to save it. See its log.';
		return accept({text: `${done.value.text}\n${warning}`, needsHost: true});
	}

	return {
		...{
			limits,
			clock,
			rooms,
			people,
			presence,
			removals,
			isRemoved,
			label,
			profileOf,
			leagues,
			administer,
		},
		lobby: shareLobby({listings: createListings(rooms), presence, removals, label}),
		follow: createTopics(rooms),
		seating: createSeating({rooms, quotas: createQuotas(rooms, limits, isFull), wrongCodes, clock}),
		watchers: createCounter(),
		links: createLinks({rows: peopleRows, people, removals, wrongCodes, clock}),
		saving: database.saving,
		inSpareTime: createSpareTime(),
		close(): Promise<string | undefined> {
			for (const service of [rooms, people, size]) service.close();
			clock.stop();
			return database.close();
		},
	};
}
