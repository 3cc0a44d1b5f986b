import * as v from 'valibot';
import {accept, type Result, refuse} from '../../rules/result.js';
import type {Progress} from './progress.js';
import {dayNumber} from './streak.js';

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,60}$/));
const ids = v.array(id);
const day = v.pipe(
	v.string(),
	v.isoDate(),
	v.check(text => Number.isInteger(dayNumber(text))),
);

const between = (least: number, most: number) =>
	v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const card = v.object({
	id,
	first: day,
	last: day,
	due: day,
	goes: v.pipe(between(0, 1e6), v.integer()),
	stability: between(0.001, 36_500),
	difficulty: between(1, 10),
});

const schema = v.object({
	lessons: ids,
	solved: ids,
	failed: ids,
	ratings: v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(9999))),
	streaks: v.array(
		v.pipe(
			v.object({from: day, to: day}),
			v.check(({from, to}) => from <= to),
		),
	),
	practised: ids,
	// Version 1 has none of these.
	unsolved: v.optional(ids, []),
	cards: v.optional(v.array(card), []),
	wanted: v.optional(ids, []),
	effort: v.optional(v.array(v.object({day, seconds: between(0, 1e6)})), []),
	climbed: v.optional(ids, []),
	exams: v.optional(v.array(v.boolean()), []),
});

/** Checks progress that has been through JSON. A refusal is the name of the field that is wrong. */
export function parseProgress(fields: unknown): Result<Progress, string> {
	const parsed = v.safeParse(schema, fields, {abortEarly: true});
	return parsed.success ? accept(parsed.output) : refuse(v.getDotPath(parsed.issues[0]) ?? '');
}

/** As much as is right of it: a wrong value is left out of its list, and the rest stay. */
export function salvageProgress(fields: unknown): Progress {
	const lists = Object.entries(schema.entries).map(([name, list]) => {
		const items: unknown = (fields as Record<string, unknown> | undefined)?.[name];
		return [name, Array.isArray(items) ? items.filter(item => v.is(list, [item])) : []];
	});
	return Object.fromEntries(lists);
}
