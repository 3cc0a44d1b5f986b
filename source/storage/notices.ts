import {existsSync} from 'node:fs';
import {basename, dirname} from 'node:path';
import {createStore, type Watchable} from '../match/store.js';
import {printable} from '../text/printable.js';
import {causeOf, type Fault, moveIfPresent, randomTag} from './files.js';

export type Notices = {
	/** Every message so far, each once. */
	readonly messages: Watchable<readonly string[]>;
	add(message: string): void;
	/** Says what is wrong with a file, and sets it aside if it is damaged. */
	reportFault(path: string, fault: Fault): void;
	/** Only the first failure is told: a full disk would otherwise interrupt every move. */
	reportUnsaved(message: string): void;
};

function setAside(path: string): string | undefined {
	const usual = `${path}.damaged`;
	const aside = existsSync(usual) ? `${path}.${randomTag()}.damaged` : usual;
	try {
		return moveIfPresent(path, aside) ? `It was set aside as ${aside}` : undefined;
	} catch (error) {
		return `It is skipped, and stays in ${dirname(path)} (${causeOf(error)})`;
	}
}

function dealWith(path: string, {kind}: Fault): string | undefined {
	if (kind === 'missing') return undefined;
	if (kind === 'damaged') return setAside(path);
	const cure = kind === 'newer' ? '; upgrade to use it' : '';
	return `It is left untouched in ${dirname(path)}${cure}`;
}

export function createNotices(): Notices {
	const messages = createStore<readonly string[]>([]);
	const told = new Set<string>();
	let hasFailedToSave: boolean = false;

	function add(message: string): void {
		if (told.has(message)) return;
		told.add(message);
		messages.setState([...messages.getState(), printable(message)]);
	}

	return {
		messages,
		add,
		reportFault(path: string, fault: Fault): void {
			const outcome = dealWith(path, fault);
			if (outcome) add(`${basename(path)} ${fault.description}. ${outcome}.`);
		},
		reportUnsaved(message: string): void {
			if (!hasFailedToSave) add(message);
			hasFailedToSave = true;
		},
	};
}
