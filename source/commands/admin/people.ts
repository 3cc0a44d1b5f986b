// The host's view of people. A running server sees each change within a second or so.
import {type PeopleRows, peopleRowsIn} from '../../server/database/people-rows.js';
import {profileIn} from '../../server/database/profile-rows.js';
import type {Tables} from '../../server/database/tables.js';
import {isKeyless} from '../../server/people/codes.js';
import {nameKeyOf} from '../../server/people/names.js';
import {tabulate} from '../../text/columns.js';
import {quote} from '../../text/printable.js';
import {CommandError} from '../process/output.js';

const isSameName = (one: string, other: string): boolean => nameKeyOf(one) === nameKeyOf(other);

export function listPeople(tables: Tables, isServing: boolean): string {
	const people = peopleRowsIn(tables);
	const here = isServing ? people.visitors() : [];
	const removed = people.removed();
	const rows = people.all().map(({id, name}) => {
		const presence = here.some(visitor => visitor.id === id) ? 'here' : 'away';
		return [
			name || '(no name yet)',
			removed.some(other => isSameName(other, name)) ? 'removed' : presence,
			String(profileIn(tables, id).gameCount()),
			[...new Set(people.loginsOf(id).map(({key}) => key))].join(' '),
		];
	});
	const keyless = [
		...here.filter(({id}) => isKeyless(id)).map(({name}) => [name, 'here']),
		...removed.filter(name => !people.named(name)).map(name => [name, 'removed']),
	];
	const all = [...rows, ...keyless.map(row => [...row, '-', 'no key'])];
	return all.length > 0
		? tabulate(['Name', 'Now', 'Games', 'Keys'], all)
		: 'Nobody has visited yet.';
}

function sharersWith(people: PeopleRows, name: string): string[] {
	const {id = ''} = people.named(name) ?? {};
	const logins = people.loginsOf(id).flatMap(({key}) => people.loginsWith(key));
	const others = new Set(logins.map(({person}) => person).filter(person => person !== id));
	return [...others].flatMap(other => people.get(other)?.name || []);
}

export function remove(tables: Tables, typed: string): string {
	const people = peopleRowsIn(tables);
	const {name} =
		people.named(typed) ?? people.visitors().find(each => isSameName(each.name, typed)) ?? {};
	if (!name)
		throw new CommandError(
			`Nobody is called ${quote(typed)}. connect-four admin people lists the names.`,
		);
	people.setRemoved(name, true);
	return [
		`Removed ${name}. Their games are kept, and connect-four admin allow lets them back in.`,
		...sharersWith(people, name).map(
			other => `${other} shares a key with ${name}, and can no longer use that key.`,
		),
	].join('\n');
}

export function allow(tables: Tables, typed: string): string {
	const people = peopleRowsIn(tables);
	const name = people.removed().find(each => isSameName(each, typed));
	if (!name)
		throw new CommandError(
			`Nobody called ${quote(typed)} is removed. connect-four admin people shows who is.`,
		);
	people.setRemoved(name, false);
	return `${name} may play again.`;
}
