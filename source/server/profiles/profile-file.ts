import {createHash} from 'node:crypto';
import * as v from 'valibot';
import {defaultSettings, themeNames} from '../../match/settings.js';
import {accept} from '../../rules/result.js';
import {amount, parseFields, wrongField} from '../../storage/fields.js';
import {parseProgress} from '../../study/progress/parse-progress.js';
import {noProgress} from '../../study/progress/progress.js';
import type {Format} from '../vault/contents.js';
import {storedName, time} from '../vault/fields.js';
import type {Profile} from './profile.js';

const rival = {id: v.string(), name: storedName};

const entry = v.object({
	id: v.string(),
	playedAt: v.pipe(
		v.string(),
		v.check(text => !Number.isNaN(Date.parse(text))),
	),
	match: v.unknown(),
	against: v.optional(v.object({...rival, result: v.picklist(['won', 'drawn', 'lost'])})),
});

const schema = v.object({
	version: v.literal(1),
	id: v.string(),
	network: v.string(),
	touchedAt: time,
	settings: v.partial(
		v.object({
			theme: v.picklist(themeNames),
			animation: v.boolean(),
			hints: v.boolean(),
			bell: v.boolean(),
		}),
	),
	current: v.optional(entry),
	past: v.array(entry),
	earlier: v.array(
		v.object({...rival, tally: v.object({won: amount, drawn: amount, lost: amount})}),
	),
});

/** A fingerprint has slashes, and letters that differ only in case. */
export function fileIdOf(guestId: string): string {
	return createHash('sha256').update(guestId).digest('hex').slice(0, 32);
}

export const profileFormat: Format<Profile> = {
	kind: 'guest',
	version: 1,
	fieldsOf: profile => profile,
	read(fields) {
		const parsed = parseFields(schema, fields);
		if (!parsed.ok) return parsed;
		const progress =
			fields.progress === undefined ? accept(noProgress) : parseProgress(fields.progress);
		if (!progress.ok) return wrongField(`progress.${progress.reason}`);
		const {version: _, settings, ...profile} = parsed.value;
		return accept({
			...profile,
			progress: progress.value,
			settings: {...defaultSettings, ...settings},
		});
	},
};
