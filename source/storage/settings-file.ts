import {basename} from 'node:path';
import * as v from 'valibot';
import {defaultSettings, type Settings, themeNames} from '../match/settings.js';
import {accept} from '../rules/result.js';
import {quote} from '../text/printable.js';
import {alternatives} from '../text/words.js';
import type {Document} from './document.js';
import type {Notices} from './notices.js';
import type {Format} from './shared-file.js';

/** The fields are kept as they are, so that a change leaves alone what it does not know. */
export const settingsFormat: Format<Document> = {
	subject: 'Settings',
	version: 1,
	empty: {},
	parse: accept,
};

type Stored = Exclude<keyof Settings, 'timeZone'>;

const onOrOff = {schema: v.boolean(), allowed: 'true or false'};

const fields: {
	readonly [Key in Stored]: {schema: v.GenericSchema<Settings[Key]>; allowed: string};
} = {
	theme: {schema: v.picklist(themeNames), allowed: alternatives(themeNames.map(quote))},
	animation: onOrOff,
	hints: onOrOff,
	bell: onOrOff,
	spoken: onOrOff,
};

function describeValue(value: unknown): string {
	if (typeof value === 'string') return `the text ${quote(value)}`;
	if (typeof value !== 'object' || value === null) return String(value);
	return Array.isArray(value) ? 'a list' : 'an object';
}

/** A wrong value is named, and falls back alone. */
export function settingsIn(document: Document, path: string, notices: Notices): Settings {
	function setting<Key extends Stored>(key: Key): Settings[Key] {
		const {schema, allowed} = fields[key];
		const value = document[key];
		if (v.is(schema, value)) return value;
		if (value !== undefined) {
			const fault = `"${key}" must be ${allowed}, not ${describeValue(value)}`;
			notices.add(`${basename(path)}: ${fault}. Using ${defaultSettings[key]}; edit ${path}.`);
		}

		return defaultSettings[key];
	}

	return {
		theme: setting('theme'),
		animation: setting('animation'),
		hints: setting('hints'),
		bell: setting('bell'),
		spoken: setting('spoken'),
	};
}
