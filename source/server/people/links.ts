// Adding a second computer's key to a person, with a code from the first.

import {accept, type Result, refuse} from '../../rules/result.js';
import {type Clock, minute} from '../clock.js';
import type {Person} from '../database/people-rows.js';
import {normaliseCode, privateCodeLength, randomCode} from './codes.js';
import type {Login} from './login.js';
import {nameKeyOf} from './names.js';
import type {People} from './people.js';
import type {Removals} from './removals.js';
import type {WrongCodes} from './wrong-codes.js';

export const linkMinutes: number = 10;

export type Links = {
	/** It works once, and for a short time. The person's earlier code stops working. */
	makeCode(personId: string): string;
	/** A refusal is a sentence or two for the guest. */
	link(login: Login<string>, typed: string): Result<Person, string>;
};

type Options = {
	readonly people: People;
	readonly removals: Removals;
	readonly wrongCodes: WrongCodes;
	readonly clock: Clock;
};

export function createLinks({people, removals, wrongCodes, clock}: Options): Links {
	const codes = new Map<string, {readonly code: string; readonly until: number}>();

	function ownerOf(typed: string): Person | undefined {
		const isMatch = ({code, until}: {code: string; until: number}): boolean =>
			code === normaliseCode(typed) && clock.now() < until;
		const [personId] = [...codes].find(([, made]) => isMatch(made)) ?? [];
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
		makeCode(personId: string): string {
			const code = randomCode(privateCodeLength);
			codes.set(personId, {code, until: clock.now() + linkMinutes * minute});
			return code;
		},
		link(login: Login<string>, typed: string): Result<Person, string> {
			const guesser = {who: `${login.key} ${login.userName}`, network: login.network};
			if (!wrongCodes.mayTry(guesser)) return refuse('Too many wrong codes. Try again later.');
			const person = ownerOf(typed);
			if (!person) {
				wrongCodes.count(guesser);
				return refuse(
					`That code does not work. A code works once, for ${linkMinutes} minutes. Get a new one on your other computer.`,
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

			codes.delete(person.id);
			people.addLogin(login, person);
			return accept(person);
		},
	};
}
