// The host's view of people, and of their keys.

import {accept, type Result, refuse} from '../../rules/result.js';
import {tabulate} from '../../text/columns.js';
import {printable, quote} from '../../text/printable.js';
import {count, together} from '../../text/words.js';
import {day} from '../clock.js';
import {type PeopleRows, type Person, peopleRowsIn} from '../database/people-rows.js';
import {profileIn} from '../database/profile-rows.js';
import {readFact, type Tables} from '../database/tables.js';
import {isKeyless} from '../people/codes.js';
import {linkCommand, makeLinkCode} from '../people/links.js';
import {nameKeyOf} from '../people/names.js';
import {setupIn} from './setup.js';
import type {Done} from './task.js';

const isSameName = (one: string, other: string): boolean => nameKeyOf(one) === nameKeyOf(other);
const said = (...lines: (string | false | undefined)[]): Done =>
	accept({text: lines.filter(Boolean).join('\n')});

function keysOf(people: PeopleRows, id: string): string[] {
	return [...new Set(people.loginsOf(id).map(({key}) => key))];
}

function nobodyCalled(typed: string): Result<never, string> {
	return refuse(`Nobody is called ${quote(typed)}. connect-four admin people lists the names.`);
}

/** Someone who has come with a key, and has not been removed. */
export function findPerson(people: PeopleRows, typed: string): Result<Person, string> {
	const person = people.named(typed);
	if (!person) return nobodyCalled(typed);
	return people.removed().some(name => isSameName(name, person.name))
		? refuse(`${person.name} is removed. connect-four admin allow lets them back in.`)
		: accept(person);
}

/** Older versions let such names register side by side. */
function describeLookalikes(people: PeopleRows): string[] {
	const groups = people
		.all()
		.map(({name}) => (name && !name.includes('#') ? people.namesakes(name) : []));
	const lists = groups
		.filter(group => group.length > 1)
		.map(group => together(group.map(({name}) => name).sort()));
	return [...new Set(lists)].map(
		names => `These are different people, whose names look alike: ${names}.`,
	);
}

export function listPeople(tables: Tables, isServing: boolean): Done {
	const people = peopleRowsIn(tables);
	const here = isServing ? people.visitors() : [];
	const removed = people.removed();
	const {list} = setupIn(tables);
	const comments = new Map(list?.keys);
	const rows = people.all().flatMap(({id, name}) => {
		const presence = here.some(visitor => visitor.id === id) ? 'here' : 'away';
		const about = [
			name || '(no name yet)',
			removed.some(other => isSameName(other, name)) ? 'removed' : presence,
			String(profileIn(tables, id).gameCount()),
		];
		const [first = ['no key'], ...others] = keysOf(people, id).map(key => [
			list ? `${key} ${comments.get(key) ?? '(not in the file of keys)'}` : key,
		]);
		return [[...about, ...first], ...others.map(key => ['', '', '', ...key])];
	});
	const keyless = [
		...here.filter(({id}) => isKeyless(id)).map(({name}) => [name, 'here']),
		...removed.filter(name => !people.named(name)).map(name => [name, 'removed']),
	];
	const all = [...rows, ...keyless.map(row => [...row, '-', 'no key'])];
	if (all.length === 0) return said('Nobody has visited yet.');
	return said(
		tabulate(['Name', 'Now', 'Games', 'Keys'], all).trimEnd(),
		...describeLookalikes(people),
	);
}

function sharersWith(people: PeopleRows, name: string): string[] {
	const {id = ''} = people.named(name) ?? {};
	const logins = people.loginsOf(id).flatMap(({key}) => people.loginsWith(key));
	const others = new Set(logins.map(({person}) => person).filter(person => person !== id));
	return [...others].flatMap(other => people.get(other)?.name || []);
}

export function remove(tables: Tables, typed: string): Done {
	const people = peopleRowsIn(tables);
	const {name} =
		people.named(typed) ?? people.visitors().find(each => isSameName(each.name, typed)) ?? {};
	if (!name) return nobodyCalled(typed);
	people.setRemoved(name, true);
	return said(
		`Removed ${name}. Their games are kept, and connect-four admin allow lets them back in.`,
		...sharersWith(people, name).map(
			other => `${other} shares a key with ${name}, and can no longer use that key.`,
		),
	);
}

export function allow(tables: Tables, typed: string): Done {
	const people = peopleRowsIn(tables);
	const name = people.removed().find(each => isSameName(each, typed));
	if (!name)
		return refuse(
			`Nobody called ${quote(typed)} is removed. connect-four admin people shows who is.`,
		);
	people.setRemoved(name, false);
	return said(`${name} may play again.`);
}

export function link(tables: Tables, typed: string): Done {
	const people = peopleRowsIn(tables);
	const person = findPerson(people, typed);
	if (!person.ok) return person;
	const {id, name} = person.value;
	const {endpoint, list} = setupIn(tables);
	const code = makeLinkCode(people, id, Number(readFact(tables, 'clock')) + day);
	return said(
		`Send ${name} this command, to run on their new computer:`,
		`  ${linkCommand(endpoint, name, code)}`,
		`It works once, for a day. Whoever runs it becomes ${name}, so keep it private.`,
		list && "First add that computer's key to your file of keys.",
	);
}

export function unlink(tables: Tables, typed: string): Done {
	const people = peopleRowsIn(tables);
	const key = `SHA256:${typed.trim().replace(/^SHA256:|=$/gi, '')}`;
	const ids = [...new Set(people.loginsWith(key).map(({person}) => person))];
	if (ids.length === 0)
		return refuse(
			`Nobody has the key ${printable(key.slice(0, 60))}. connect-four admin people lists the keys.`,
		);
	for (const id of ids) people.unlink(key, id);
	return said(
		'That key is unlinked, and can no longer play.',
		...ids.map(id => {
			const [name, left] = [people.get(id)?.name || 'Its owner', keysOf(people, id).length];
			return left > 0
				? `${name} has ${count(left, 'other key')}. Check in connect-four admin people that each is theirs.`
				: `${name} has no key now. connect-four admin link gives them a way back in.`;
		}),
	);
}
