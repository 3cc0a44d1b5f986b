// Version 0.1 knew keys, and not people. Each key becomes a person, under the name that it used most.
// Where seats show that two people shared a key, the other gets those seats and their own games.
import {isDeepStrictEqual} from 'node:util';
import * as v from 'valibot';
import {settingsAmong} from '../../match/settings.js';
import {colours, opponentOf} from '../../rules/players.js';
import {salvageProgress} from '../../study/progress/parse-progress.js';
import {noProgress} from '../../study/progress/progress.js';
import {count} from '../../text/words.js';
import type {Log} from '../log.js';
import {isKeyless} from '../people/codes.js';
import {nameKeyOf, tagOf} from '../people/names.js';
import {gameIdOf, recordGame} from '../people/results.js';
import {phaseOf, type Room, type Seat, seatsIn, type WaitLimits} from '../rooms/room.js';
import {readOldFiles} from './old-files.js';
import {type OldGuest, readOldGuest} from './old-guests.js';
import {namesFor, type Person, peopleRowsIn} from './people-rows.js';
import {profileIn, type Rival} from './profile-rows.js';
import {createRoomReader, time} from './room-json.js';
import {roomRowsIn} from './room-rows.js';
import {type Tables, writeFact} from './tables.js';

type Options = {readonly secret: string; readonly limits: WaitLimits; readonly log: Log};

/** For each key: the person who has its history, and then any who shared it. */
type PeopleByKey = ReadonlyMap<string, readonly Person[]>;

function seatsOf({seats}: Room): Seat[] {
	return colours.flatMap(colour => seats[colour] ?? []);
}

/** Each seat and game once, with the seats first: in a tie, whoever is playing now has the key. */
function ownSightingsIn(rooms: readonly Room[], guests: readonly OldGuest[]): Rival[] {
	const inGames = guests.flatMap(({id, games}) =>
		games.flatMap(({game: {names, ownColour}}) => {
			const name = ownColour && names?.[ownColour];
			return name ? {id, name} : [];
		}),
	);
	return [...rooms.flatMap(seatsOf), ...inGames];
}

/** For a key whose own file no longer has its name. */
function rivalsIn(guests: readonly OldGuest[]): Rival[] {
	return guests.flatMap(({games, earlier}) => [
		...earlier,
		...games.flatMap(({against}) => against ?? []),
	]);
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
	const groups = new Map<string, Item[]>();
	for (const item of items) {
		const group = groups.get(keyOf(item)) ?? [];
		groups.set(keyOf(item), group);
		group.push(item);
	}

	return groups;
}

function findPeople(
	rooms: readonly Room[],
	guests: readonly OldGuest[],
	now: number,
	secret: string,
): PeopleByKey {
	const seats = groupBy(rooms.flatMap(seatsOf), ({id}) => id);
	const sightings = groupBy(ownSightingsIn(rooms, guests), ({id}) => id);
	const asRival = groupBy(rivalsIn(guests), ({id}) => id);
	const networks = new Map(
		[...rooms.flatMap(seatsOf), ...guests].map(({id, network}) => [id, network]),
	);

	const found = [...networks]
		.filter(([key]) => !isKeyless(key))
		.flatMap(([key, network]) => {
			const byName = groupBy(sightings.get(key) ?? asRival.get(key) ?? [], ({name}) =>
				nameKeyOf(name),
			);
			const [commonest = []] = [...byName.values()].sort((a, b) => b.length - a.length);
			const names = groupBy([...commonest, ...(seats.get(key) ?? [])], ({name}) => nameKeyOf(name));
			// A guest who played only the computer was never stored under a name.
			const [main = '', ...others] = [...names.values()].map(([first]) => first?.name ?? '');
			return [main, ...others].map((name, nth) => ({
				key,
				network,
				name,
				id: nth ? `${key}/${nth}` : key,
			}));
		});

	const namesakes = groupBy(found, ({name}) => nameKeyOf(name));
	const people = found.map(({key, id, network, name}) => {
		const hasNamesake = name !== '' && (namesakes.get(nameKeyOf(name))?.length ?? 0) > 1;
		return {
			key,
			id,
			network,
			seenAt: now,
			...namesFor(name, hasNamesake ? tagOf(key, secret) : undefined),
		};
	});
	return groupBy(people, ({key}) => key);
}

/** The person whom a key was, under that name. A guest with no key stays as they were. */
function personFor(people: PeopleByKey, seen: Rival): Rival {
	const sharers = people.get(seen.id) ?? [];
	const {id, name} =
		sharers.find(each => each.untaggedKey === nameKeyOf(seen.name)) ?? sharers[0] ?? seen;
	return {id, name};
}

/** Namesakes' tags were added on the screen, and not stored. */
function withTag(people: PeopleByKey, {id, name}: Rival): string {
	return people.get(id)?.find(each => each.untaggedKey === nameKeyOf(name))?.name ?? name;
}

function importGuest(tables: Tables, guest: OldGuest, people: PeopleByKey): void {
	const profile = profileIn(tables, guest.id);
	const progress = salvageProgress(guest.progress);
	profile.changeSettings(settingsAmong(guest.settings));
	if (!isDeepStrictEqual(progress, noProgress)) profile.writeProgress(progress);
	for (const rival of guest.earlier.toReversed())
		profile.addScore(personFor(people, rival), rival.tally);

	for (const {game, against} of guest.games) {
		// A room that lapsed has no result to tell the colours by.
		const isOwn = (colour: 'red' | 'yellow'): boolean =>
			(people.get(guest.id) ?? []).some(
				each => each.untaggedKey === nameKeyOf(game.names?.[colour] ?? '#'),
			);
		const ownColour =
			game.ownColour ??
			(/^[\da-f]{12}-\d+$/.test(game.id) ? (colours.find(isOwn) ?? 'red') : undefined);
		const name = (ownColour && game.names?.[ownColour]) ?? '';
		const owner = profileIn(tables, personFor(people, {id: guest.id, name}).id);
		const names = ownColour &&
			against && {
				[ownColour]: withTag(people, {id: guest.id, name}),
				[opponentOf(ownColour)]: withTag(people, against),
			};
		owner.writeGame({...game, ownColour, ...(names && {names})});
		if (against) owner.addScore(personFor(people, against), {[against.result]: 1});
	}
}

function withPeople(room: Room, people: PeopleByKey): Room {
	const seated = (seat: Seat): Seat => ({...seat, ...personFor(people, seat)});
	const {red, yellow} = room.seats;
	return {...room, seats: {red: seated(red), yellow: yellow && seated(yellow)}};
}

export function importOldFolder(
	folder: string,
	tables: Tables,
	{secret, limits, log}: Options,
): void {
	const skip = (what: string): undefined =>
		void log(`warning: ${what} cannot be read, and was not imported`);
	const roomFiles = readOldFiles(folder, 'room', log);
	const guestFiles = readOldFiles(folder, 'guest', log);
	const now = [...readOldFiles(folder, 'clock', log), ...roomFiles, ...guestFiles]
		.map(({fields}) => v.parse(v.fallback(time, 0), fields.time ?? fields.touchedAt))
		.reduce((latest, each) => Math.max(latest, each), 0);

	const readRoom = createRoomReader(() => now);
	const rooms = roomFiles.flatMap(
		({id, fields}) => readRoom(id, fields) ?? skip(`room ${id}`) ?? [],
	);
	const guests = guestFiles.flatMap(
		({id, fields}) =>
			readOldGuest(fields, () => skip(`a game of guest ${id}`)) ?? skip(`guest ${id}`) ?? [],
	);

	const people = findPeople(rooms, guests, now, secret);
	const peopleRows = peopleRowsIn(tables);
	for (const [key, sharers] of people) {
		for (const person of sharers) {
			peopleRows.write(person);
			peopleRows.writeLogin({key, nameKey: person.untaggedKey, person: person.id});
		}
	}

	for (const guest of guests) importGuest(tables, guest, people);
	const roomRows = roomRowsIn(tables, {limits, now: () => now, log});
	for (const room of rooms.map(each => withPeople(each, people))) {
		roomRows.write(room);
		// A kill may have come between the room's file and a player's.
		for (const roomSeat of phaseOf(room) === 'over' ? seatsIn(room) : []) {
			const profile = profileIn(tables, roomSeat.seat.id);
			if (!isKeyless(roomSeat.seat.id) && !profile.game(gameIdOf(room)))
				recordGame(profile, roomSeat, {red: room.seats.red.name, yellow: room.seats.yellow?.name});
		}
	}

	writeFact(tables, 'clock', String(now));
	if (rooms.length + guests.length === 0) return;
	log(
		`imported ${count(rooms.length, 'room')} and ${count(guests.length, 'guest')} from ${folder}, which is no longer used`,
	);
}
