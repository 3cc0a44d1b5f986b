import * as v from 'valibot';
import {discsIn} from '../../course/position-id.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import type {Card} from './card.js';
import {dayNumber} from './days.js';
import type {Progress} from './progress.js';

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,60}$/));
const ids = v.array(id);
const day = v.pipe(
	v.string(),
	v.isoDate(),
	v.check(text => Number.isInteger(dayNumber(text))),
);

const between = (least: number, most: number) =>
	v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const tally = v.optional(v.pipe(between(0, 1e6), v.integer()), 0);
const card = v.object({
	id,
	first: day,
	last: day,
	due: day,
	goes: v.pipe(between(0, 1e6), v.integer()),
	lapses: tally,
	stability: between(0.001, 36_500),
	difficulty: between(1, 10),
});

/** Version 2 counted seconds, of which a day had 600. It now has 100 moves. */
const effort = v.pipe(
	v.object({
		day,
		seconds: v.optional(between(0, 1e6), 0),
		...{moves: tally, shown: tally, games: tally, endings: tally, lessons: tally, puzzles: tally},
		...{repeated: tally, recalled: tally},
	}),
	v.transform(({seconds, moves, ...rest}) => ({...rest, moves: moves + Math.ceil(seconds / 6)})),
);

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
	effort: v.optional(v.array(effort), []),
	climbed: v.optional(ids, []),
	exams: v.optional(v.array(v.boolean()), []),
	// Nor has version 2 these.
	finds: v.optional(v.array(v.object({kind: id, isFound: v.boolean()})), []),
	courses: v.optional(ids),
});

/** Until version 3, Yellow's course began unasked. Whoever has a move of it has begun it. */
function withCourses({courses, ...rest}: v.InferOutput<typeof schema>): Progress {
	const isYellows = (card: Card): boolean => {
		const [kind, position = '0'] = card.id.split('-');
		return kind === 'move' && discsIn(position) % 2 === 1;
	};
	return {...rest, courses: courses ?? (rest.cards.some(isYellows) ? ['yellow'] : [])};
}

/** Checks progress that has been through JSON. A refusal is the name of the field that is wrong. */
export function parseProgress(fields: unknown): Result<Progress, string> {
	const parsed = v.safeParse(schema, fields, {abortEarly: true});
	return parsed.success
		? accept(withCourses(parsed.output))
		: refuse(v.getDotPath(parsed.issues[0]) ?? '');
}

/** As much as is right of it: a wrong value is left out of its list, and the rest stay. */
export function salvageProgress(fields: unknown): Progress {
	const lists = Object.entries(schema.entries).map(([name, list]) => {
		const items: unknown = (fields as Record<string, unknown> | undefined)?.[name];
		return [
			name,
			Array.isArray(items)
				? items.filter(item => v.is(list, [item]))
				: v.is(list, undefined)
					? undefined
					: [],
		];
	});
	return withCourses(v.parse(schema, Object.fromEntries(lists)));
}
