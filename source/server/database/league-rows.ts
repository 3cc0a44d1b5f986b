// A league's games carry their own results, so its table never looks at anyone's history.

import * as v from 'valibot';
import {forfeitReasons} from '../../match/ending.js';
import {colours} from '../../rules/players.js';
import {checkRules} from '../../rules/rules.js';
import {safeName} from '../../text/names.js';
import {type Fixture, fixturesFor, type League} from '../leagues/league.js';
import {storedName} from '../people/names.js';
import {parseJson, type Tables} from './tables.js';

export type LeagueRows = {
	/** The newest first. */
	all(): League[];
	write(league: League): void;
	/** All of them, though only those that have been opened have a row. */
	fixturesOf(league: League): Fixture[];
	writeFixture(league: League, fixture: Fixture): void;
};

const leagueSchema = v.object({
	id: v.string(),
	title: v.pipe(v.string(), v.transform(safeName)),
	rules: v.pipe(
		v.object({columns: v.number(), rows: v.number(), connect: v.number()}),
		v.check(rules => checkRules(rules).ok),
	),
	players: v.array(v.object({id: v.string(), name: v.pipe(v.string(), v.transform(storedName))})),
	absent: v.fallback(v.array(v.string()), []),
	startedAt: v.string(),
	endedAt: v.optional(v.string()),
});

const fixtureSchema = v.object({
	red: v.string(),
	yellow: v.string(),
	room: v.optional(v.string()),
	result: v.optional(
		v.object({
			outcome: v.picklist([...colours, 'draw', 'none']),
			reason: v.picklist([...forfeitReasons, 'four', 'draw']),
			moves: v.pipe(v.string(), v.regex(/^\d*$/)),
			playedAt: v.string(),
		}),
	),
});

function readable<Value>(
	schema: v.GenericSchema<unknown, Value>,
	rows: readonly {json: string}[],
): Value[] {
	return rows.flatMap(({json}) => {
		const parsed = v.safeParse(schema, parseJson(json));
		return parsed.success ? [parsed.output] : [];
	});
}

function idOf(league: League, {red, yellow}: Fixture): string {
	return `${league.id} ${red} ${yellow}`;
}

export function leagueRowsIn({select, write}: Tables): LeagueRows {
	return {
		all: () =>
			readable(leagueSchema, select('SELECT json, sequence FROM leagues ORDER BY sequence DESC')),
		write: league =>
			write({
				table: 'leagues',
				id: league.id,
				row: {sequence: Number(league.id), json: JSON.stringify(league)},
			}),
		fixturesOf(league: League): Fixture[] {
			const rows = select<{json: string}>('SELECT json FROM fixtures WHERE league = :id', {
				id: league.id,
			});
			const stored = new Map(
				readable(fixtureSchema, rows).map(fixture => [idOf(league, fixture), fixture]),
			);
			return fixturesFor(league.players).map(
				fixture => stored.get(idOf(league, fixture)) ?? fixture,
			);
		},
		writeFixture: (league, fixture) =>
			write({
				table: 'fixtures',
				id: idOf(league, fixture),
				row: {league: league.id, json: JSON.stringify(fixture)},
				shownTo: [fixture.red, fixture.yellow],
			}),
	};
}
