// What the host's formats share.
import * as v from 'valibot';
import {accept, type Result} from '../../rules/result.js';
import {damaged, type Fault} from '../../storage/files.js';
import {guestName} from '../ssh/names.js';

/** Milliseconds on the server's clock. A wild one would put every game's clock out, so it is bounded. */
export const time = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));

/** Most names are plain, and thousands are read at the start. */
export const storedName = v.pipe(
	v.string(),
	v.transform(text => (/^[\w.-]{1,12}$/.test(text) ? text : guestName(text))),
);

export function parseFields<Schema extends v.GenericSchema>(
	schema: Schema,
	fields: unknown,
): Result<v.InferOutput<Schema>, Fault> {
	const parsed = v.safeParse(schema, fields, {abortEarly: true});
	if (parsed.success) return accept(parsed.output);
	return damaged(`has a wrong or missing "${v.getDotPath(parsed.issues[0])}"`);
}
