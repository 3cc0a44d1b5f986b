// Version 0.1 knew keys, and not people. Each key becomes a person, under the name that it used most.
// Where seats show that two people shared a key, the other gets those seats and their own games.

import {colours} from '../../rules/players.js';
import {isKeyless} from '../people/codes.js';
import {nameKeyOf, tagOf} from '../people/names.js';
import type {Room, Seat} from '../rooms/room.js';
import type {OldGuest} from './old-guests.js';
import {namesFor, type PeopleRows, type Person} from './people-rows.js';
import type {Rival} from './profile-rows.js';

/** For each key: the person who has its history, and then any who shared it. */
export type PeopleByKey = ReadonlyMap<string, readonly Person[]>;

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
export function personFor(people: PeopleByKey, seen: Rival): Rival {
	const sharers = people.get(seen.id) ?? [];
	const {id, name} =
		sharers.find(each => each.untaggedKey === nameKeyOf(seen.name)) ?? sharers[0] ?? seen;
	return {id, name};
}

/** Namesakes' tags were added on the screen, and not stored. */
export function withTag(people: PeopleByKey, {id, name}: Rival): string {
	return people.get(id)?.find(each => each.untaggedKey === nameKeyOf(name))?.name ?? name;
}

/** Finds those whom the database has already, and adds the rest, whose ids are in `added`. */
export function importPeople(
	rows: PeopleRows,
	{rooms, guests}: {rooms: readonly Room[]; guests: readonly OldGuest[]},
	now: number,
	secret: string,
): {people: PeopleByKey; added: ReadonlySet<string>} {
	const added = new Map<Person, string>();
	function match(key: string, found: Person, isMain: boolean): Person {
		const logins = rows.loginsWith(key);
		const named = logins.find(({nameKey}) => nameKey === found.untaggedKey)?.person;
		const ids = [named, ...(isMain ? [key, logins[0]?.person, ...rows.unlinkedFrom(key)] : [])];
		const [known] = ids.flatMap(id => (id && rows.get(id)) || []);
		if (known) return {...found, id: known.id, name: known.name || found.name};
		const needsTag = found.name !== '' && !found.name.includes('#') && rows.isTaken(found.name);
		const person = {
			...found,
			...(needsTag && namesFor(found.name, tagOf(key, secret))),
			id: rows.get(found.id) ? `${key}/${found.untaggedKey}` : found.id,
		};
		added.set(person, key);
		return person;
	}

	const people = new Map(
		[...findPeople(rooms, guests, now, secret)].map(([key, sharers]) => [
			key,
			sharers.map((found, nth) => match(key, found, nth === 0)),
		]),
	);
	for (const [person, key] of added) {
		rows.write(person);
		if (rows.unlinkedFrom(key).length === 0)
			rows.writeLogin({key, nameKey: person.untaggedKey, person: person.id});
	}

	return {people, added: new Set([...added.keys()].map(({id}) => id))};
}
