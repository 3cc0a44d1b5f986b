import {basename} from 'node:path';
import {
	allSettings,
	defaultSettings,
	readSetting,
	type Settings,
	settingsAmong,
} from '../match/settings.js';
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

function describeValue(value: unknown): string {
	if (typeof value === 'string') return `the text ${quote(value)}`;
	if (typeof value !== 'object' || value === null) return String(value);
	return Array.isArray(value) ? 'a list' : 'an object';
}

/** A wrong value is named, and falls back alone. */
export function settingsIn(document: Document, path: string, notices: Notices): Settings {
	const stored = allSettings.filter(([name, {isForGuests}]) => !isForGuests && name in document);
	for (const [name, setting] of stored) {
		if (readSetting(setting, document[name]) !== undefined) continue;
		const allowed =
			'values' in setting ? setting.values.map(value => JSON.stringify(value)) : ['text'];
		const fault = `"${name}" must be ${alternatives(allowed)}, not ${describeValue(document[name])}`;
		notices.add(`${basename(path)}: ${fault}. Using ${setting.initial}; edit ${path}.`);
	}

	const fields = Object.fromEntries(stored.map(([name]) => [name, document[name]]));
	return {...defaultSettings, ...settingsAmong(fields)};
}
