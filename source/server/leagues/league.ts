// A round robin, as plain data.
import type {Ending} from '../../match/ending.js';
import type {Colour} from '../../rules/players.js';
import type {Rules} from '../../rules/rules.js';
import type {Named} from '../people/guest.js';

export type League = {
	/** Leagues are numbered from 1. */
	readonly id: string;
	readonly title: string;
	readonly rules: Rules;
	readonly players: readonly Named[];
	/** The ids of those who have lost on time, and not been here since. */
	readonly absent: readonly string[];
	readonly startedAt: string;
	readonly endedAt?: string | undefined;
};

/** With neither a winner nor a draw, both players had been removed. */
export type FixtureResult = {
	readonly outcome: Colour | 'draw' | 'none';
	readonly reason: Ending['reason'];
	readonly moves: string;
	readonly playedAt: string;
};

/** One game of a league. `red` and `yellow` are people's ids, and Red starts. */
export type Fixture = Readonly<Record<Colour, string>> & {
	/** Its room, while it is being played. */
	readonly room?: string | undefined;
	readonly result?: FixtureResult | undefined;
};

export const gamesAtOnce: number = 3;

/** Each round has everyone start one game and answer another. */
export function fixturesFor(players: readonly Named[]): Fixture[] {
	return players.slice(1).flatMap((_, round) =>
		players.map(({id}, index) => ({
			red: id,
			yellow: players[(index + round + 1) % players.length]?.id ?? '',
		})),
	);
}

/**
 * The games to open now. Those of anyone who is `out` wait until no others are left, and then have
 * no limit on that side. So nobody is kept waiting, and someone on holiday loses only a few.
 */
export function fixturesToOpen(fixtures: readonly Fixture[], out: ReadonlySet<string>): Fixture[] {
	const playersOf = ({red, yellow}: Fixture): string[] => [red, yellow];
	const unplayed = fixtures.filter(({result}) => !result);
	const ordinary = unplayed.filter(fixture => !playersOf(fixture).some(id => out.has(id)));
	const seated = unplayed.filter(({room}) => room).flatMap(playersOf);
	const hasRoom = (id: string): boolean =>
		out.has(id) || seated.filter(other => other === id).length < gamesAtOnce;
	const opening: Fixture[] = [];
	for (const fixture of ordinary.length > 0 ? ordinary : unplayed) {
		if (fixture.room || !playersOf(fixture).every(hasRoom)) continue;
		opening.push(fixture);
		seated.push(...playersOf(fixture));
	}

	return opening;
}
