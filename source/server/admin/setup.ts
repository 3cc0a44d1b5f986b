// How the server was last run, for `admin`, which is given none of its flags.
import * as v from 'valibot';
import {parseJson, readFact, type Tables, writeFact} from '../database/tables.js';
import {defaultLimits} from '../limits.js';

const schema = v.object({
	endpoint: v.object({host: v.string(), port: v.number()}),
	storedMegabytes: v.number(),
	/** With no file of keys, there is none. */
	list: v.optional(
		v.object({keys: v.array(v.tuple([v.string(), v.string()])), refused: v.array(v.string())}),
	),
});

export type Setup = v.InferOutput<typeof schema>;

export function noteSetup(tables: Tables, setup: Setup): void {
	writeFact(tables, 'setup', JSON.stringify(setup));
}

export function setupIn(tables: Tables): Setup {
	const unknown = {
		endpoint: {host: 'HOST', port: 2222},
		storedMegabytes: defaultLimits.storedMegabytes,
	};
	return v.parse(v.fallback(schema, unknown), parseJson(readFact(tables, 'setup')));
}
