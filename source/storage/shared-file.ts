// A file that every running copy of the program may change. Each change is made to the file as it
// then stands, so no copy writes over another's.
import {existsSync} from 'node:fs';
import {basename, dirname} from 'node:path';
import type {Result} from '../rules/result.js';
import {type Document, formatDocument, readDocument} from './document.js';
import type {Fault} from './files.js';
import type {Notices, Subject} from './notices.js';
import {writeSafely} from './write-safely.js';

export type Format<Value extends Document> = {
	readonly subject: Subject;
	readonly version: number;
	/** What there is before the file exists. */
	readonly empty: Value;
	readonly parse: (document: Document) => Result<Value, Fault>;
};

/** Nothing here throws. Both results include the changes that could not be saved. */
export type SharedFile<Value> = {
	read(): Value;
	change(change: (value: Value) => Value): Value;
	/** Tries again whatever could not be saved. */
	retry(): void;
};

export function openSharedFile<Value extends Document>(
	path: string,
	{subject, version, empty, parse}: Format<Value>,
	notices: Notices,
): SharedFile<Value> {
	/** The file as it last was when whole. It stands in for one that has since been spoilt. */
	let saved: Value = empty;
	let unsaved: ((value: Value) => Value)[] = [];
	const latest = (): Value => unsaved.reduce((value, change) => change(value), saved);

	/** Returns the fault of a file that is still there, and so must not be written over. */
	function load(): Fault | undefined {
		const document = readDocument(path, version);
		const file = document.ok ? parse(document.value) : document;
		if (file.ok) saved = file.value;
		else notices.reportFaults([{path, fault: file.reason}]);
		return file.ok || file.reason.kind === 'missing' || !existsSync(path) ? undefined : file.reason;
	}

	function retry(): void {
		if (unsaved.length === 0) return;
		try {
			writeSafely(path, (): string => {
				const fault = load();
				if (fault) throw new Error(`${basename(path)} ${fault.description}`);
				return formatDocument(version, latest());
			});
			[saved, unsaved] = [latest(), []];
			notices.reportSaved(subject);
		} catch (error) {
			notices.reportUnsaved(subject, error, dirname(path));
		}
	}

	return {
		retry,
		read(): Value {
			load();
			return latest();
		},
		change(change: (value: Value) => Value): Value {
			unsaved.push(change);
			retry();
			return latest();
		},
	};
}
