// Adding a computer's key to a person, with a code from another of theirs or from the host.

import {accept, type Result, refuse} from '../../rules/result.js';
import {type Clock, minute} from '../clock.js';
import type {PeopleRows, Person} from '../database/people-rows.js';
import {type Endpoint, gameCommand} from '../ssh/addresses.js';
import {hashOfCode, normaliseCode, privateCodeLength, randomCode} from './codes.js';
import type {Login} from './login.js';
import {nameKeyOf} from './names.js';
import type {People} from './people.js';
import type {Removals} from './removals.js';
import type {WrongCodes} from './wrong-codes.js';

export const linkMinutes: number = 10;

/** It works once, until that time on the server's clock. The person's earlier code stops working. */
export function makeLinkCode(rows: PeopleRows, personId: string, until: number): string {
	const code = randomCode(privateCodeLength);
	rows.setLinkCode(personId, {hash: hashOfCode(code), until});
	return code;
}

/** A name that a shell would act on is left out, and so is a tag. */
export function linkCommand(endpoint: Endpoint, name: string, code: string): string {
	return gameCommand(endpoint, `link ${code}`, /^(\w[\w.-]*)(?:#|$)/.exec(name)?.[1]);
}

export type Links = {
	makeCode(personId: string): string;
	/** Ends that key's visits too. */
	unlink(key: string, personId: string): void;
	/** A refusal is a sentence or two for the guest. */
	link(login: Login<string>, typed: string): Result<Person, string>;
};

type Options = {
	readonly rows: PeopleRows;
	readonly people: People;
	readonly removals: Removals;
	readonly wrongCodes: WrongCodes;
	readonly clock: Clock;
};

export function createLinks({rows, people, removals, wrongCodes, clock}: Options): Links {
	function ownerOf(typed: string): Person | undefined {
		const personId = rows.withLinkCode(hashOfCode(normaliseCode(typed)), clock.now());
		return personId === undefined ? undefined : people.get(personId);
	}

	/** Frees a login that is someone else's. They stay within reach under their own name, or it is refused. */
	function makeWay(other: Person, {key, userName}: Login<string>): boolean {
		if (people.hasNothing(other) && people.loginsOf(other.id).length === 1) people.forget(other);
		else if (other.name === '' || nameKeyOf(other.name) === nameKeyOf(userName)) return false;
		else people.addLogin({key, userName: other.name}, other);
		return true;
	}

	return {
		makeCode: personId => makeLinkCode(rows, personId, clock.now() + linkMinutes * minute),
		unlink(key: string, personId: string): void {
			rows.unlink(key, personId);
			removals.refresh();
		},
		link(login: Login<string>, typed: string): Result<Person, string> {
			const guesser = {who: `${login.key} ${login.userName}`, network: login.network};
			if (!wrongCodes.mayTry(guesser)) return refuse('Too many wrong codes. Try again later.');
			const person = ownerOf(typed);
			if (!person) {
				wrongCodes.count(guesser);
				return refuse(
					'That code does not work. A code works once, and not for long. Get a new one on your other computer, or from the host.',
				);
			}

			if (removals.has(person.name))
				return refuse('The host has removed that person from this server.');
			const before = people.recognise(login);
			const other = before?.id === person.id ? undefined : before;
			if (other && !makeWay(other, login)) {
				return refuse(
					`With this key, ${other.name} is someone else. Run the command again, with your own name before the @.`,
				);
			}

			rows.setLinkCode(person.id);
			people.addLogin(login, person);
			return accept(person);
		},
	};
}
