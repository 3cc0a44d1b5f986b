// Reads the folder, once, before any guest is let in.
import {readdirSync, rmSync, statSync} from 'node:fs';
import {join, sep} from 'node:path';
import {accept, type Result} from '../../rules/result.js';
import {type Document, readDocument} from '../../storage/document.js';
import {type Fault, readSmallFile} from '../../storage/files.js';
import {createNotices} from '../../storage/notices.js';
import type {Log} from '../log.js';
import {fileNameOf, parseFileName} from './editions.js';

/** One kind of item. Its files' names begin with `kind`. */
export type Format<Value> = {
	readonly kind: string;
	readonly version: number;
	readonly fieldsOf: (value: Value) => Document;
	readonly read: (fields: Document, id: string) => Result<Value, Fault>;
};

export type Found<Value> = {
	readonly name: string;
	/** Undefined if it cannot be read, and must be left alone. */
	readonly value: Value | undefined;
	readonly editions: readonly number[];
	readonly bytes: number;
};

export type Contents = {
	readonly find: <Value>(format: Format<Value>) => Found<Value>[];
	/** The room taken by files that are no item's, such as those set aside. */
	readonly otherBytes: () => number;
};

const blockBytes: number = 4096;
const decoder = new TextDecoder();

export function roomTakenBy(bytes: number): number {
	return Math.ceil(bytes / blockBytes) * blockBytes;
}

export function nameOf({kind}: {readonly kind: string}, id: string): string {
	return `${kind}-${id}`;
}

function sizeOf(path: string): number {
	return roomTakenBy(statSync(path, {throwIfNoEntry: false})?.size ?? 0);
}

/** Thousands are read at the start, so only a faulty file gets the slow look that says what is wrong. */
function readFile(
	path: string,
	version: number,
): {document: Result<Document, Fault>; bytes: number} {
	const read = readSmallFile(path);
	try {
		const document = read.ok && JSON.parse(decoder.decode(read.value));
		if (read.ok && document.version === version)
			return {document: accept(document), bytes: roomTakenBy(read.value.length)};
	} catch {
		// It is not a JSON object.
	}

	return {document: readDocument(path, version), bytes: sizeOf(path)};
}

export function listContents(folder: string, log: Log): Contents {
	const notices = createNotices();
	notices.messages.subscribe(() => log(`warning: ${notices.messages.getState().at(-1)}`));

	const items = new Map<string, number[]>();
	let otherBytes: number = 0;
	for (const fileName of readdirSync(folder)) {
		const {name, edition = 0} = parseFileName(fileName) ?? {};
		if (name) items.set(name, [...(items.get(name) ?? []), edition]);
		else otherBytes += sizeOf(join(folder, fileName));
	}

	/** The newest edition that is whole. */
	function readItem<Value>(
		format: Format<Value>,
		name: string,
		editions: number[],
	): Found<Value>[] {
		const newest = editions.at(-1);
		if (newest === undefined) return [];
		const path = folder + sep + fileNameOf(name, newest);
		const {document, bytes} = readFile(path, format.version);
		const id = name.slice(format.kind.length + 1);
		const read = document.ok ? format.read(document.value, id) : document;
		if (read.ok) return [{name, value: read.value, editions, bytes}];

		const isCutShortByKill = bytes === 0 && (editions.length > 1 || newest === 1);
		if (isCutShortByKill) rmSync(path, {force: true});
		else notices.reportFaults([{path, fault: read.reason}]);
		if (statSync(path, {throwIfNoEntry: false})) return [{name, value: undefined, editions, bytes}];
		otherBytes += bytes;
		return readItem(format, name, editions.slice(0, -1));
	}

	return {
		otherBytes: (): number => otherBytes,
		find<Value>(format: Format<Value>): Found<Value>[] {
			const ofKind = [...items].filter(([name]) => name.startsWith(nameOf(format, '')));
			return ofKind.flatMap(([name, editions]) => {
				items.delete(name);
				const oldestFirst = editions.sort((a, b) => a - b);
				return readItem(format, name, oldestFirst);
			});
		},
	};
}
