// What every kind of file shares: it is a JSON object with a version.

import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';
import {accept, type Result, refuse} from '../rules/result.js';
import {damaged, type Fault, readSmallFile} from './files.js';

export type Document = Readonly<Record<string, unknown>>;

function parseJson(text: string): Result<unknown, Fault> {
	try {
		return accept(JSON.parse(text));
	} catch (error) {
		if (text.trim() === '') return damaged('is empty');
		const position = /at position (\d+)/.exec(String(error))?.[1];
		const line = position && text.slice(0, Number(position)).split('\n').length;
		return damaged(`is not valid JSON${line ? ` at line ${line}` : ''}`);
	}
}

/** `newest` is the latest version of the file's format that we know. */
export function readDocument(path: string, newest: number): Result<Document, Fault> {
	const bytes = readSmallFile(path);
	if (!bytes.ok) return bytes;
	const json = parseJson(legacyHookDecode(bytes.value));
	if (!json.ok) return json;
	if (typeof json.value !== 'object' || json.value === null || Array.isArray(json.value)) {
		return damaged('does not hold a JSON object');
	}

	const document = json.value as Document;
	return typeof document.version === 'number' && document.version > newest
		? refuse({kind: 'newer', description: 'is from a newer version of connect-four'})
		: accept(document);
}

export function formatDocument(version: number, fields: Document): string {
	const {version: _, ...rest} = fields;
	return `${JSON.stringify({version, ...rest}, undefined, '\t')}\n`;
}
