// Adding a second computer's key to a person, with a code from the first.
import {accept, type Result, refuse} from '../../rules/result.js';
import {type Clock, minute} from '../clock.js';
import type {Person} from '../database/people-rows.js';
import {normaliseCode, privateCodeLength, randomCode} from './codes.js';
import type {KeyHolder, People} from './people.js';
import type {WrongCodes} from './wrong-codes.js';

export const linkMinutes: number = 10;

export type Links = {
	/** It works once, and for a short time. The person's earlier code stops working. */
	makeCode(personId: string): string;
	/** A refusal is a sentence or two for the guest. */
	link(holder: KeyHolder, typed: string): Result<Person, string>;
};

export function createLinks(people: People, wrongCodes: WrongCodes, clock: Clock): Links {
	const codes = new Map<string, {readonly code: string; readonly until: number}>();

	function ownerOf(typed: string): Person | undefined {
		const isMatch = ({code, until}: {code: string; until: number}): boolean =>
			code === normaliseCode(typed) && clock.now() < until;
		const [personId] = [...codes].find(([, made]) => isMatch(made)) ?? [];
		return personId === undefined ? undefined : people.get(personId);
	}

	return {
		makeCode(personId: string): string {
			const code = randomCode(privateCodeLength);
			codes.set(personId, {code, until: clock.now() + linkMinutes * minute});
			return code;
		},
		link(holder: KeyHolder, typed: string): Result<Person, string> {
			const guesser = {who: holder.key, network: holder.network};
			if (!wrongCodes.mayTry(guesser)) return refuse('Too many wrong codes. Try again later.');
			const person = ownerOf(typed);
			if (!person) {
				wrongCodes.count(guesser);
				return refuse(
					`That code does not work. A code works once, for ${linkMinutes} minutes. Get a new one on your other computer.`,
				);
			}

			const before = people.recognise(holder);
			const other = before?.id === person.id ? undefined : before;
			if (other && !people.hasNothing(other)) {
				return refuse(
					`This key is in use as ${other.name}. To keep both, link it again with your own name before the @.`,
				);
			}

			if (other) people.forget(other);
			codes.delete(person.id);
			people.addLogin(holder, person);
			return accept(person);
		},
	};
}
