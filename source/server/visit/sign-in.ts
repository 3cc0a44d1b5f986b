// Finding out who a guest with a key is. Most are known, or have a free name, and are asked nothing.
import type {SignIn} from '../../ui/visit.js';
import type {Person} from '../database/people-rows.js';
import {guestName} from '../people/names.js';
import type {KeyHolder, PeopleQuota} from '../people/people.js';
import type {Services} from '../services.js';

/** With no person, they play as a guest with no key does. */
export type SignedIn = {
	readonly name: string;
	readonly person?: Person | undefined;
	readonly quota?: PeopleQuota | undefined;
};

/** Calls `onDone` at once, or else returns the questions after which it will. */
export function signIn(
	{people, links, removals}: Services,
	holder: KeyHolder,
	onDone: (signedIn: SignedIn) => void,
): SignIn | undefined {
	function enterAs(person: Person): undefined {
		const visitor = people.noteVisit(person, holder);
		onDone({name: visitor.name, person: visitor});
	}

	function register(typed: string): string | undefined {
		// Another visit may have answered the same question meanwhile.
		const answered = people.recognise(holder);
		if (answered) return enterAs(answered);
		const name = guestName(typed);
		const registered = removals.has(name) ? undefined : people.register(holder, name);
		if (registered?.ok) return enterAs(registered.value);
		if (!registered || registered.reason === 'name-taken')
			return `The name ${name} is taken. Try another.`;
		onDone({name, quota: registered.reason});
		return undefined;
	}

	const known = people.recognise(holder);
	if (known) return enterAs(known);
	const sharers = people.withKey(holder.key);
	if (sharers.length === 0 && register(holder.name) === undefined) return undefined;

	return {
		name: holder.name,
		userName: holder.userName,
		sharers: sharers.map(person => ({
			name: person.name,
			confirm(): void {
				const answered = people.recognise(holder);
				if (!answered) people.addLogin(holder, person);
				enterAs(answered ?? person);
			},
		})),
		register,
		link(code: string): string | undefined {
			const linked = links.link(holder, code);
			return linked.ok ? enterAs(linked.value) : linked.reason;
		},
	};
}
