// What a guest keeps between visits. Games stay as they are stored until the history is opened.
import type {PastGame, Tally} from '../../match/history.js';
import {hasBegun, type Snapshot} from '../../match/match.js';
import {defaultSettings, type Settings} from '../../match/settings.js';
import {fieldsOf, snapshotOf} from '../../storage/game-file.js';
import {noProgress, type Progress} from '../../study/progress/progress.js';
import type {Person} from '../rooms/room.js';

export type Rival = {readonly id: string; readonly name: string};
export type Rivalry = Rival & {readonly tally: Tally};

export type Entry = {
	readonly id: string;
	readonly playedAt: string;
	readonly match: unknown;
	/** Only for a finished game against another guest. */
	readonly against?: (Rival & {readonly result: keyof Tally}) | undefined;
};

export type Profile = {
	readonly id: string;
	/** The address that it was made from. */
	readonly network: string;
	readonly touchedAt: number;
	readonly settings: Settings;
	/** In lessons and puzzles. */
	readonly progress: Progress;
	/** The last game against the computer. */
	readonly current?: Entry | undefined;
	/** Newest first. */
	readonly past: readonly Entry[];
	/** The results of games that the history has no more room for. */
	readonly earlier: readonly Rivalry[];
};

const mostRivals: number = 100;

export function newProfile({id, network}: Omit<Person, 'name'>, now: number): Profile {
	return {
		id,
		network,
		touchedAt: now,
		settings: defaultSettings,
		progress: noProgress,
		past: [],
		earlier: [],
	};
}

export function entryOf(id: string, snapshot: Snapshot, against?: Entry['against']): Entry {
	return {id, playedAt: new Date().toISOString(), match: fieldsOf(snapshot), against};
}

export function gameIn({id, playedAt, match, against}: Entry): PastGame | undefined {
	const snapshot = snapshotOf(match);
	return snapshot.ok
		? {...snapshot.value, ownColour: against && 'red', id, playedAt: new Date(playedAt)}
		: undefined;
}

function tallyUp(entries: readonly Entry[], earlier: readonly Rivalry[]): Rivalry[] {
	const results = entries.flatMap(({against}) => {
		if (!against) return [];
		const {id, name, result} = against;
		return {id, name, tally: {won: 0, drawn: 0, lost: 0, [result]: 1}};
	});
	const rivals = new Map<string, Rivalry>();
	for (const {id, name, tally} of [...results, ...earlier]) {
		const known = rivals.get(id) ?? {id, name, tally: {won: 0, drawn: 0, lost: 0}};
		for (const result of ['won', 'drawn', 'lost'] as const) known.tally[result] += tally[result];
		rivals.set(id, known);
	}

	return [...rivals.values()].slice(0, mostRivals);
}

/** The latest opponent first. */
export function rivalsOf({past, earlier}: Profile): Rivalry[] {
	return tallyUp(past, earlier);
}

/** A game that is there already is replaced, so that none can count twice. */
export function withPast(profile: Profile, entry: Entry): Profile {
	return {...profile, past: [entry, ...profile.past.filter(({id}) => id !== entry.id)]};
}

/** The game that was current goes into the history, unless this is it. */
export function withCurrent(profile: Profile, entry: Entry): Profile {
	const {current} = profile;
	const game = current && current.id !== entry.id ? gameIn(current) : undefined;
	const {past} = current && game && hasBegun(game) ? withPast(profile, current) : profile;
	return {...profile, current: entry, past: past.filter(({id}) => id !== entry.id)};
}

/** The oldest games go, and their results stay. */
export function trimmed(profile: Profile, most: number): Profile {
	const {past, earlier} = profile;
	if (past.length <= most) return profile;
	return {...profile, past: past.slice(0, most), earlier: tallyUp(past.slice(most), earlier)};
}
