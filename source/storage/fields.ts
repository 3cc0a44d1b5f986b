// Checking a file's fields, for every format.
import * as v from 'valibot';
import {accept, type Result} from '../rules/result.js';
import {damaged, type Fault} from './files.js';

export const amount: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function wrongField(name: string | null): Result<never, Fault> {
	return damaged(`has a wrong or missing "${name}"`);
}

export function parseFields<Schema extends v.GenericSchema>(
	schema: Schema,
	fields: unknown,
): Result<v.InferOutput<Schema>, Fault> {
	const parsed = v.safeParse(schema, fields, {abortEarly: true});
	return parsed.success ? accept(parsed.output) : wrongField(v.getDotPath(parsed.issues[0]));
}
