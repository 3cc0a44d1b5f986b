// Who has been removed, and which keys unlinked. A copy is kept beside the database, because a
// restore must keep them out even when the database is lost.
import {randomBytes} from 'node:crypto';
import * as v from 'valibot';
import {formatDocument, readDocument} from '../../storage/document.js';
import {writeSafely} from '../../storage/write-safely.js';
import {nameKeyOf} from '../people/names.js';
import type {HostFiles} from './folder.js';
import {namesFor, peopleRowsIn} from './people-rows.js';
import type {Tables} from './tables.js';

const version: number = 1;
const schema = v.object({
	removed: v.array(v.object({name: v.string(), keys: v.array(v.string())})),
	unlinked: v.array(v.object({key: v.string(), person: v.string()})),
});

export type KeptOut = v.InferOutput<typeof schema>;

/** It asks only for what every version of the database has, but for the unlinked keys. */
export function keptOutIn({select}: Tables, hasUnlinks: boolean = true): KeptOut {
	const keysOf = (name: string): string[] =>
		select<{id: string}>('SELECT id FROM people WHERE name_key = :name', {name: nameKeyOf(name)})
			.flatMap(({id}) => select<{key: string}>('SELECT key FROM logins WHERE person = :id', {id}))
			.map(({key}) => key);
	return {
		removed: select<{name: string}>('SELECT name FROM removals').map(({name}) => ({
			name,
			keys: keysOf(name),
		})),
		unlinked: hasUnlinks ? select('SELECT key, person FROM unlinks') : [],
	};
}

export function readKeptOut(files: HostFiles): KeptOut | undefined {
	const document = readDocument(files.keptOut, version);
	return document.ok && v.is(schema, document.value) ? document.value : undefined;
}

export function writeKeptOut(files: HostFiles, tables: Tables): void {
	writeSafely(files.keptOut, () => formatDocument(version, keptOutIn(tables)));
}

/** Returns those whom these tables would have let in. */
export function keepOut(
	tables: Tables,
	{removed, unlinked}: KeptOut,
): {names: string[]; keys: string[]} {
	const people = peopleRowsIn(tables);
	const before = people.removed().map(nameKeyOf);
	const keys = unlinked.filter(({key, person}) =>
		people.loginsOf(person).some(login => login.key === key),
	);
	for (const {name, keys} of removed) {
		people.setRemoved(name, true);
		if (keys.length === 0) continue;
		// Someone who first came after the backup could otherwise return under another name.
		const person = people.named(name) ?? {
			id: randomBytes(8).toString('hex'),
			...namesFor(name),
			network: '',
			seenAt: 0,
		};
		people.write(person);
		for (const key of keys) people.writeLogin({key, nameKey: nameKeyOf(name), person: person.id});
	}

	for (const {key, person} of unlinked) people.unlink(key, person);
	return {
		names: removed
			.map(({name}) => name)
			.filter(name => !before.includes(nameKeyOf(name)))
			.sort(),
		keys: [...new Set(keys.map(({key}) => key))],
	};
}
