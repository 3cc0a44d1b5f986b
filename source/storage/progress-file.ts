import {existsSync} from 'node:fs';
import {basename, dirname} from 'node:path';
import {createStore} from '../match/store.js';
import type {Result} from '../rules/result.js';
import {parseProgress} from '../study/progress/parse-progress.js';
import {
	noProgress,
	type Progress,
	type ProgressEvent,
	reduceProgress,
} from '../study/progress/progress.js';
import type {ProgressStore} from '../study/progress/progress-store.js';
import {formatDocument, readDocument} from './document.js';
import {wrongField} from './fields.js';
import type {Fault} from './files.js';
import type {Notices} from './notices.js';
import {changeSharedFile} from './shared-file.js';

export type ProgressFile = ProgressStore & {
	/** Takes in what other copies have saved. */
	refresh(): void;
	/** Tries again whatever could not be saved. */
	retry(): void;
};

const version: number = 1;

function readProgressFile(path: string): Result<Progress, Fault> {
	const document = readDocument(path, version);
	if (!document.ok) return document;
	if (document.value.version !== version) return wrongField('version');
	const parsed = parseProgress(document.value);
	return parsed.ok ? parsed : wrongField(parsed.reason);
}

/** Each event is applied to the file as it then stands, so no copy writes over another's results. */
export function openProgressFile(path: string, notices: Notices): ProgressFile {
	const {getState, subscribe, setState} = createStore(noProgress);
	/** The file as it last was when whole. It stands in for one that has since been spoilt. */
	let saved: Progress = noProgress;
	let unsaved: ProgressEvent[] = [];
	const latest = (): Progress => unsaved.reduce(reduceProgress, saved);

	/** Returns the fault of a file that is still there, and so must not be written over. */
	function read(): Fault | undefined {
		const file = readProgressFile(path);
		if (file.ok) saved = file.value;
		else notices.reportFaults([{path, fault: file.reason}]);
		return file.ok || file.reason.kind === 'missing' || !existsSync(path) ? undefined : file.reason;
	}

	function retry(): void {
		if (unsaved.length === 0) return;
		try {
			changeSharedFile(path, (): string => {
				const fault = read();
				if (fault) throw new Error(`${basename(path)} ${fault.description}`);
				return formatDocument(version, latest());
			});
			[saved, unsaved] = [latest(), []];
			notices.reportSaved('Lessons and puzzles');
		} catch (error) {
			notices.reportUnsaved('Lessons and puzzles', error, dirname(path));
		}

		setState(latest());
	}

	return {
		getState,
		subscribe,
		retry,
		refresh(): void {
			read();
			setState(latest());
		},
		dispatch(event: ProgressEvent): void {
			unsaved.push(event);
			retry();
		},
	};
}
