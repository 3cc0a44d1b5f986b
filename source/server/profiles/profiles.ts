import {type Clock, day, hour} from '../clock.js';
import {createCounter} from '../counter.js';
import type {Limits} from '../limits.js';
import type {Log} from '../log.js';
import {isKeyless} from '../rooms/codes.js';
import type {Person} from '../rooms/room.js';
import type {OpenShelf} from '../vault/vault.js';
import {newProfile, type Profile, trimmed} from './profile.js';
import {fileIdOf} from './profile-file.js';

export type ProfileQuota = 'guestsPerAddress' | 'storedMegabytes';

/** A profile is stored once a guest with a key has something in it. Others last for the visit. */
export type Profiles = {
	get(person: Person): Profile;
	change(person: Person, change: (profile: Profile) => Profile): void;
	/** The limit that keeps a guest with a key from being remembered. */
	quotaFor(person: Person): ProfileQuota | undefined;
	pending(person: Person): Promise<void> | undefined;
	isBehind(person: Person): boolean;
	/** Returns the way to say that the guest has gone. */
	attend(person: Person): () => void;
	close(): void;
};

type Options = {
	readonly stored: OpenShelf<Profile>;
	readonly storedBytes: () => number;
	readonly limits: Limits;
	readonly clock: Clock;
	readonly log: Log;
};

export function createProfiles({stored, storedBytes, limits, clock, log}: Options): Profiles {
	const {shelf} = stored;
	const profiles = new Map<string, Profile>();
	/** The stored ones, each with its file and the way to take it off its address's count. */
	const kept = new Map<string, {readonly fileId: string; readonly uncount: () => void}>();
	const perAddress = createCounter();
	const visits = createCounter();
	const isFull = (): boolean => storedBytes() >= limits.storedMegabytes * 1e6;

	function keep({id, network}: Profile): void {
		kept.set(id, {fileId: fileIdOf(id), uncount: perAddress.add(network)});
	}

	function quotaFor({id, network}: Person): ProfileQuota | undefined {
		if (kept.has(id) || isKeyless(id)) return undefined;
		if (perAddress.of(network) >= limits.guestsPerAddress) return 'guestsPerAddress';
		return isFull() ? 'storedMegabytes' : undefined;
	}

	const get = (person: Person): Profile =>
		profiles.get(person.id) ?? newProfile(person, clock.now());

	function change(person: Person, changed: (profile: Profile) => Profile): void {
		const {id} = person;
		const before = get(person);
		const most = isFull() ? Math.max(1, before.past.length) : limits.pastGames;
		const profile = trimmed({...changed(before), touchedAt: clock.now()}, most);
		if (!kept.has(id) && !isKeyless(id) && !quotaFor(person)) keep(profile);
		const fileId = kept.get(id)?.fileId;
		if (fileId || visits.of(id) > 0) profiles.set(id, profile);
		if (fileId) shelf.put(fileId, profile);
	}

	let cancelSweep: () => void;
	function sweep(): void {
		for (const [id, {fileId, uncount}] of kept) {
			const age = clock.now() - (profiles.get(id)?.touchedAt ?? 0);
			if (age < limits.guestDays * day || visits.of(id) > 0) continue;
			kept.delete(id);
			profiles.delete(id);
			uncount();
			shelf.remove(fileId);
			log(`forgot ${id}`);
		}

		cancelSweep = clock.at(clock.now() + hour, sweep);
	}

	for (const profile of stored.found.splice(0)) {
		profiles.set(profile.id, profile);
		keep(profile);
	}

	sweep();
	const fileOf = ({id}: Person): string => kept.get(id)?.fileId ?? '';
	return {
		get,
		change,
		quotaFor,
		pending: (person: Person): Promise<void> | undefined => shelf.pending(fileOf(person)),
		isBehind: (person: Person): boolean => kept.has(person.id) && shelf.isBehind(fileOf(person)),
		attend(person: Person): () => void {
			const uncount = visits.add(person.id);
			if (kept.has(person.id)) change(person, profile => profile);
			return (): void => {
				uncount();
				if (!kept.has(person.id) && visits.of(person.id) === 0) profiles.delete(person.id);
			};
		},
		close: (): void => cancelSweep(),
	};
}
