import {existsSync} from 'node:fs';
import {basename, dirname} from 'node:path';
import {createStore, type Watchable} from '../state/store.js';
import {printable} from '../text/printable.js';
import {causeOf, type Fault} from './files.js';
import {moveIfPresent, randomTag} from './write-safely.js';

/** What is saved, as it starts a sentence. Each fails and recovers by itself. */
export type Subject = 'Games' | 'Settings' | 'Lessons and puzzles' | 'Analysis lines';

export type FaultyFile = {readonly path: string; readonly fault: Fault};

export type Notices = {
	/** Every message so far. */
	readonly messages: Watchable<readonly string[]>;
	/** The same message is given only once. */
	add(message: string): void;
	/** Says what is wrong with files of one folder, and sets aside those that are damaged. */
	reportFaults(files: readonly FaultyFile[]): void;
	/** Told when saving starts to fail: a full disk would otherwise interrupt every move. */
	reportUnsaved(subject: Subject, error: unknown, folder: string): void;
	reportSaved(subject: Subject): void;
};

/** More faulty files than this are summed up. */
const mostNamed: number = 3;

type Handled = FaultyFile & {readonly outcome: string; readonly isSetAside: boolean};

function setAside(file: FaultyFile): Handled[] {
	const {path} = file;
	const usual = `${path}.damaged`;
	const aside = existsSync(usual) ? `${path}.${randomTag()}.damaged` : usual;
	try {
		const outcome = `It was set aside as ${aside}`;
		return moveIfPresent(path, aside) ? [{...file, outcome, isSetAside: true}] : [];
	} catch (error) {
		const outcome = `It is skipped, and stays in ${dirname(path)} (${causeOf(error)})`;
		return [{...file, outcome, isSetAside: false}];
	}
}

function dealWith(file: FaultyFile): Handled[] {
	const {kind} = file.fault;
	if (kind === 'missing') return [];
	if (kind === 'damaged') return setAside(file);
	const cure = kind === 'newer' ? '; upgrade to use it' : '';
	const outcome = `It is left untouched in ${dirname(file.path)}${cure}`;
	return [{...file, outcome, isSetAside: false}];
}

function sumUp(files: readonly Handled[], {path, fault}: Handled): string {
	const aside = files.filter(({isSetAside}) => isSetAside).length;
	const newer = files.filter(file => file.fault.kind === 'newer').length;
	const groups = [
		[aside, 'damaged, and renamed to end in .damaged'],
		[newer, 'from a newer version, and left untouched'],
		[files.length - aside - newer, 'unreadable, and left untouched'],
	] as const;
	const parts = groups.filter(([size]) => size > 0).map(group => group.join(' '));
	const example = `For one, ${basename(path)} ${fault.description}.`;
	return `${files.length} files in ${dirname(path)} cannot be used: ${parts.join('; ')}. ${example}`;
}

export function createNotices(): Notices {
	const messages = createStore<readonly string[]>([]);
	const told = new Set<string>();
	const failing = new Set<Subject>();
	const tell = (message: string): void =>
		messages.setState([...messages.getState(), printable(message)]);

	function add(message: string): void {
		if (!told.has(message)) tell(message);
		told.add(message);
	}

	return {
		messages,
		add,
		reportFaults(files: readonly FaultyFile[]): void {
			const handled = files.flatMap(dealWith);
			const [first] = handled;
			if (first && handled.length > mostNamed) {
				add(sumUp(handled, first));
				return;
			}

			for (const {path, fault, outcome} of handled) {
				add(`${basename(path)} ${fault.description}. ${outcome}.`);
			}
		},
		reportUnsaved(subject: Subject, error: unknown, folder: string): void {
			if (failing.has(subject)) return;
			failing.add(subject);
			tell(`${subject} are not being saved (${causeOf(error)}). Check ${folder}.`);
		},
		reportSaved(subject: Subject): void {
			if (failing.delete(subject)) tell(`${subject} are being saved again.`);
		},
	};
}
