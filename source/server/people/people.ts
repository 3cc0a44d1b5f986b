// Who a key and a name are. A person has one name, which nobody else can take, and one or more keys.

import {randomBytes} from 'node:crypto';
import {accept, type Result, refuse} from '../../rules/result.js';
import {type Clock, day, hour} from '../clock.js';
import {namesFor, type PeopleRows, type Person} from '../database/people-rows.js';
import type {Limits} from '../limits.js';
import type {Log} from '../log.js';
import type {Login} from './login.js';
import {nameKeyOf, tagOf} from './names.js';

export type PeopleQuota = 'guestsPerAddress' | 'storedMegabytes';

export type People = Pick<PeopleRows, 'get' | 'named' | 'isTaken' | 'namesakes' | 'loginsOf'> & {
	/** Undefined if this key has not come under this name before. */
	recognise(login: Pick<Login<string>, 'key' | 'userName'>): Person | undefined;
	withKey(key: string): Person[];
	/** It has been taken from everyone who had it, and is refused until it is linked again. */
	isUnlinked(key: string): boolean;
	/** From now on, this key under this name is that person. */
	addLogin(login: Pick<Login<string>, 'key' | 'userName'>, person: Person): void;
	register(login: Login<string>, name: string): Result<Person, PeopleQuota | 'name-taken'>;
	/** The limit that keeps a new person from being remembered. */
	quotaFor(network: string): PeopleQuota | undefined;
	/** An older server stored no name for someone who played only the computer. They get theirs now. */
	noteVisit(person: Person, login: Login<string>): Person;
	/** Whether they have no games, rooms or progress, and are not here. */
	hasNothing(person: Person): boolean;
	forget(person: Person): void;
	close(): void;
};

type Options = {
	readonly rows: PeopleRows;
	readonly limits: Limits;
	readonly clock: Clock;
	readonly secret: string;
	readonly log: Log;
	readonly isFull: () => boolean;
	readonly hasNothing: People['hasNothing'];
	readonly eraseProfile: (person: Person) => void;
};

export function createPeople(options: Options): People {
	const {rows, limits, clock, secret, log, isFull, hasNothing} = options;

	function withKey(key: string): Person[] {
		return [...new Set(rows.loginsWith(key).map(({person}) => person))].flatMap(
			id => rows.get(id) ?? [],
		);
	}

	function recognise({key, userName}: Pick<Login<string>, 'key' | 'userName'>): Person | undefined {
		const nameKey = nameKeyOf(userName);
		const stored = rows.loginsWith(key).find(each => each.nameKey === nameKey);
		const isCalled = ({name}: Person): boolean => name === '' || nameKeyOf(name) === nameKey;
		return withKey(key).find(each => (stored ? each.id === stored.person : isCalled(each)));
	}

	function addLogin({key, userName}: Pick<Login<string>, 'key' | 'userName'>, {id}: Person): void {
		rows.writeLogin({
			key,
			nameKey: nameKeyOf(userName),
			person: id,
			usedOn: new Date().toISOString().slice(0, 10),
		});
	}

	function noteVisit(person: Person, login: Login<string>): Person {
		const {name} = login;
		const names = person.name
			? {}
			: namesFor(name, rows.isTaken(name) ? tagOf(person.id, secret) : undefined);
		const visitor = {...person, ...names, seenAt: clock.now()};
		addLogin(login, person);
		rows.write(visitor);
		return visitor;
	}

	function quotaFor(network: string): PeopleQuota | undefined {
		if (rows.countFrom(network) >= limits.guestsPerAddress) return 'guestsPerAddress';
		return isFull() ? 'storedMegabytes' : undefined;
	}

	function forget(person: Person): void {
		options.eraseProfile(person);
		rows.remove(person.id);
		log(`forgot ${person.name}, who had no games`);
	}

	/** Only so that a name that was never used becomes free again. */
	function sweep(): void {
		for (const person of rows.unseenSince(clock.now() - limits.guestDays * day)) {
			if (hasNothing(person)) forget(person);
		}

		cancelSweep = clock.at(clock.now() + hour, sweep);
	}

	let cancelSweep = clock.at(clock.now(), sweep);
	return {
		get: rows.get,
		named: rows.named,
		isTaken: rows.isTaken,
		namesakes: rows.namesakes,
		loginsOf: rows.loginsOf,
		recognise,
		withKey,
		isUnlinked: key => rows.unlinkedFrom(key).length > 0 && rows.loginsWith(key).length === 0,
		addLogin,
		quotaFor,
		hasNothing,
		forget,
		register(login: Login<string>, name: string): Result<Person, PeopleQuota | 'name-taken'> {
			const {network} = login;
			const refusal = rows.isTaken(name) ? 'name-taken' : quotaFor(network);
			if (refusal) return refuse(refusal);
			const person = {
				id: randomBytes(8).toString('hex'),
				...namesFor(name),
				network,
				seenAt: clock.now(),
			};
			rows.write(person);
			addLogin(login, person);
			return accept(person);
		},
		noteVisit,
		close: (): void => cancelSweep(),
	};
}
