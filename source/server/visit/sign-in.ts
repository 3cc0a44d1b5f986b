// Finding out who a guest with a key is. Most are known, or have a free name, and are asked nothing.

import type {SignIn} from '../../protocol/visit.js';
import type {Person} from '../database/people-rows.js';
import type {Login} from '../people/login.js';
import {guestName} from '../people/names.js';
import type {PeopleQuota} from '../people/people.js';
import type {HostServices} from '../services.js';

/** With no person, they play as a guest with no key does. `quota` is the limit that kept them from being one. */
export type Admit = (name: string, personId?: string, quota?: PeopleQuota) => void;

/** Calls `admit` at once, or else returns the questions after which it will. */
export function signIn(
	{people, links, removals}: HostServices,
	login: Login<string>,
	admit: Admit,
): SignIn | undefined {
	function enterAs(person: Person): undefined {
		const visitor = people.noteVisit(person, login);
		admit(visitor.name, visitor.id);
	}

	function register(typed: string): string | undefined {
		// Another visit may have answered the same question meanwhile.
		const answered = people.recognise(login);
		if (answered) return enterAs(answered);
		const name = guestName(typed);
		const registered = removals.has(name) ? undefined : people.register(login, name);
		if (registered?.ok) return enterAs(registered.value);
		if (!registered || registered.reason === 'name-taken')
			return `The name ${name} is taken. Try another.`;
		admit(name, undefined, registered.reason);
		return undefined;
	}

	const known = people.recognise(login);
	if (known) return enterAs(known);
	const sharers = people.withKey(login.key);
	if (sharers.length === 0 && register(login.name) === undefined) return undefined;

	return {
		name: login.name,
		userName: login.userName,
		sharers: sharers.map(person => ({
			name: person.name,
			confirm(): void {
				const answered = people.recognise(login);
				if (!answered) people.addLogin(login, person);
				enterAs(answered ?? person);
			},
		})),
		register,
		link(code: string): string | undefined {
			const linked = links.link(login, code);
			return linked.ok ? enterAs(linked.value) : linked.reason;
		},
	};
}
