import {existsSync, realpathSync} from 'node:fs';
import {basename, dirname} from 'node:path';
import * as v from 'valibot';
import {defaultSettings, type Settings, themeNames} from '../match/settings.js';
import {quote} from '../text/printable.js';
import {alternatives} from '../text/words.js';
import {formatDocument, readDocument} from './document.js';
import {writeAtomically} from './files.js';
import type {Notices} from './notices.js';

const version: number = 1;

const onOrOff = {schema: v.boolean(), allowed: 'true or false'};

const fields: {
	readonly [Key in keyof Settings]: {schema: v.GenericSchema<Settings[Key]>; allowed: string};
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

export function readSettings(path: string, notices: Notices): Settings {
	const read = readDocument(path, version);
	if (!read.ok) {
		notices.reportFaults([{path, fault: read.reason}]);
		return defaultSettings;
	}

	const document = read.value;
	function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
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

/** False if it failed. It reads the file again, to keep unknown keys and other copies' changes. */
export function changeSettings(path: string, change: Partial<Settings>, notices: Notices): boolean {
	const read = readDocument(path, version);
	if (!read.ok) {
		notices.reportFaults([{path, fault: read.reason}]);
		if (existsSync(path)) return false;
	}

	try {
		// A link into a folder of dotfiles stays a link.
		const target = read.ok ? realpathSync(path) : path;
		writeAtomically(target, formatDocument(version, {...(read.ok ? read.value : {}), ...change}));
		notices.reportSaved('Settings');
		return true;
	} catch (error) {
		notices.reportUnsaved('Settings', error, dirname(path));
		return false;
	}
}
