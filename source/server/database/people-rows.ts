// What the server and its host ask about people, their names and their keys.
import {looksOf, nameKeyOf, storedName, tagged} from '../people/names.js';
import type {Values} from './sqlite.js';
import type {Tables} from './tables.js';

export type Person = {
	readonly id: string;
	/** With its tag, if it has one. Empty for someone from an older server, until their next visit. */
	readonly name: string;
	/** The name that they asked for, as names are compared. */
	readonly untaggedKey: string;
	/** The address that they first came from. */
	readonly network: string;
	readonly seenAt: number;
};

/** One key under one SSH user name. People who share a key have a login each. */
export type StoredLogin = {
	readonly key: string;
	readonly nameKey: string;
	readonly person: string;
	/** The date of its last visit, in UTC. */
	readonly usedOn?: string | null;
};

export type PeopleRows = {
	get(id: string): Person | undefined;
	named(name: string): Person | undefined;
	/** Whether anyone has this name or one that looks like it, with a tag or without. */
	isTaken(name: string): boolean;
	namesakes(name: string): Person[];
	all(): Person[];
	unseenSince(time: number): Person[];
	countFrom(network: string): number;
	write(person: Person): void;
	/** With their logins. */
	remove(id: string): void;
	loginsWith(key: string): StoredLogin[];
	loginsOf(person: string): StoredLogin[];
	writeLogin(login: StoredLogin): void;
	/** Takes the key from the person, and any link code that its holder may have made. */
	unlink(key: string, person: string): void;
	/** Those from whom the key has been taken. */
	unlinkedFrom(key: string): string[];
	/** A person has one link code at a time. With none, theirs is taken away. */
	setLinkCode(person: string, code?: {readonly hash: string; readonly until: number}): void;
	withLinkCode(hash: string, now: number): string | undefined;
	/** For rows from before version 3. */
	addMissingLooks(): void;
	/** The names that the host has removed. Only `admin` changes them. */
	removed(): string[];
	setRemoved(name: string, isRemoved: boolean): void;
	/** Who is connected, for `admin` to show. */
	visitors(): {id: string; name: string}[];
	setVisitor(id: string, name: string | undefined): void;
};

export function namesFor(name: string, tag?: string): Pick<Person, 'name' | 'untaggedKey'> {
	return {name: tag ? tagged(name, tag) : name, untaggedKey: nameKeyOf(name)};
}

export function peopleRowsIn({select, write}: Tables): PeopleRows {
	const people = (condition: string, values?: Values): Person[] =>
		select<Person>(
			`SELECT id, name, untagged_key AS untaggedKey, network, seen_at AS seenAt
			FROM people WHERE ${condition}`,
			values,
		).map(person => ({...person, name: person.name ? storedName(person.name) : ''}));
	const logins = (condition: string, values: Values): StoredLogin[] =>
		select(
			`SELECT key, name_key AS nameKey, person, used_on AS usedOn FROM logins WHERE ${condition}`,
			values,
		);
	const loginsOf = (person: string): StoredLogin[] => logins('person = :person', {person});
	function namesakes(name: string): Person[] {
		const [lower, asTyped] = looksOf(name);
		return people('lower_look IN (:lower, :asTyped) OR look IN (:lower, :asTyped)', {
			lower,
			asTyped,
		});
	}

	function writePerson({id, name, untaggedKey, network, seenAt}: Person): void {
		const [lower, asTyped] = looksOf(name.includes('#') ? untaggedKey : name);
		const row = {
			name,
			name_key: nameKeyOf(name),
			untagged_key: untaggedKey,
			lower_look: lower,
			look: asTyped,
			network,
			seen_at: seenAt,
		};
		write({table: 'people', id, row, shownTo: [id]});
	}

	const setLinkCode: PeopleRows['setLinkCode'] = (id, row) =>
		write({table: 'link_codes', id, row, shownTo: [id]});
	const unlinkedFrom = (key: string): string[] =>
		select<{person: string}>('SELECT person FROM unlinks WHERE key = :key', {key}).map(
			({person}) => person,
		);
	const idOf = ({key, nameKey}: StoredLogin): string => `${key} ${nameKey}`;

	return {
		get: id => people('id = :id', {id})[0],
		named: name => people("name_key = :key AND name <> ''", {key: nameKeyOf(name)})[0],
		isTaken: name => namesakes(name).length > 0,
		namesakes,
		all: () => people('1 ORDER BY name_key'),
		unseenSince: time => people('seen_at <= :time', {time}),
		countFrom: network => people('network = :network', {network}).length,
		write: writePerson,
		addMissingLooks(): void {
			for (const person of people('look IS NULL')) writePerson(person);
		},
		remove(id: string): void {
			for (const login of loginsOf(id)) write({table: 'logins', id: idOf(login), row: undefined});
			write({table: 'people', id, row: undefined});
		},
		loginsWith: key => logins('key = :key', {key}),
		loginsOf,
		writeLogin(login: StoredLogin): void {
			const {key, nameKey, person, usedOn = null} = login;
			write({
				table: 'logins',
				id: idOf(login),
				row: {key, name_key: nameKey, person, used_on: usedOn},
				shownTo: [person],
			});
			if (unlinkedFrom(key).includes(person))
				write({table: 'unlinks', id: `${key} ${person}`, row: undefined});
		},
		unlink(key: string, person: string): void {
			for (const login of loginsOf(person).filter(each => each.key === key))
				write({table: 'logins', id: idOf(login), row: undefined});
			write({table: 'unlinks', id: `${key} ${person}`, row: {key, person}, shownTo: [person]});
			setLinkCode(person);
		},
		unlinkedFrom,
		setLinkCode,
		withLinkCode: (hash, now) =>
			select<{id: string}>('SELECT id FROM link_codes WHERE hash = :hash AND until > :now', {
				hash,
				now,
			})[0]?.id,
		removed: () => select<{name: string}>('SELECT name FROM removals').map(({name}) => name),
		setRemoved: (name, isRemoved) =>
			write({table: 'removals', id: nameKeyOf(name), row: isRemoved ? {name} : undefined}),
		visitors: () => select('SELECT id, name FROM visitors'),
		setVisitor: (id, name) => write({table: 'visitors', id, row: name ? {name} : undefined}),
	};
}
