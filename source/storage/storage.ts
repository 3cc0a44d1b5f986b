import {join} from 'node:path';
import type {PastGame} from '../match/history.js';
import type {Settings} from '../match/settings.js';
import type {Table} from '../match/table.js';
import type {Watchable} from '../state/store.js';
import type {VariationStore} from '../study/kept-variations.js';
import {openProgress, type ProgressStore} from '../study/progress/progress-store.js';
import {type Autosave, startAutosave} from './autosave.js';
import type {Document} from './document.js';
import {createNotices} from './notices.js';
import {progressFormat} from './progress-file.js';
import {openSavedGames, type SavedGames} from './saved-games.js';
import {settingsFormat, settingsIn} from './settings-file.js';
import {type Format, openSharedFile, type SharedFile} from './shared-file.js';
import {variationsFormat} from './variations-file.js';

/** Nothing here throws: a fault becomes a notice, and play goes on. */
export type Storage = Omit<SavedGames, 'save'> & {
	/** Every message so far, safe to print. */
	readonly notices: Watchable<readonly string[]>;
	loadSettings(): Settings;
	saveSettings(change: Partial<Settings>): void;
	readonly variations: VariationStore;
	readonly progress: ProgressStore;
	/** Call this before anything else subscribes. `resumed` is the saved game that is on the table. */
	autosave(table: Table, resumed?: PastGame): Autosave;
	/** Tries once more to save whatever could not be. Call it before exiting. */
	flush(): void;
};

/** A folder is undefined if there is no home to put it in. */
export type Folders = {readonly data: string | undefined; readonly config: string | undefined};

const noHome: string =
	'Nothing is being saved: there is no home folder. Set HOME, or USERPROFILE on Windows, to a full path.';

export function createStorage({data, config}: Folders, now: () => Date): Storage {
	const notices = createNotices();
	const files = new Map<string, SharedFile<Document>>();
	const autosaves: Autosave[] = [];

	function homeless(): undefined {
		notices.add(noHome);
	}

	function inMemory<Value>(initial: Value): SharedFile<Value> {
		let value: Value = initial;
		function change(changed: (before: Value) => Value): Value {
			homeless();
			value = changed(value);
			return value;
		}

		return {read: (): Value => value, change, retry(): void {}};
	}

	/** The same one each time, because it holds any changes that could not be saved. */
	function file<Value extends Document>(
		folder: string | undefined,
		name: string,
		format: Format<Value>,
	): SharedFile<Value> {
		const opened =
			(files.get(name) as SharedFile<Value> | undefined) ??
			(folder ? openSharedFile(join(folder, name), format, notices) : inMemory(format.empty));
		files.set(name, opened as SharedFile<Document>);
		return opened;
	}

	const settings = file(config, 'settings.json', settingsFormat);
	const linesFile = (key: string) => file(data, join('lines', `${key}.json`), variationsFormat);
	const variations: VariationStore = {
		get: key => linesFile(key).read().lines,
		change: (key, change) => void linesFile(key).change(({lines}) => ({lines: change(lines)})),
	};
	const {save, ...games}: SavedGames = data
		? openSavedGames(data, notices, now)
		: {lastGame: homeless, pastGames: () => homeless() ?? [], countHint: homeless, save: homeless};

	return {
		...games,
		notices: notices.messages,
		loadSettings: (): Settings =>
			settingsIn(settings.read(), join(config ?? '', 'settings.json'), notices),
		saveSettings: change => void settings.change(fields => ({...fields, ...change})),
		variations,
		progress: openProgress(file(data, 'progress.json', progressFormat)),
		autosave(table: Table, resumed?: PastGame): Autosave {
			const autosave = startAutosave(table, {...games, save, variations}, resumed);
			autosaves.push(autosave);
			return autosave;
		},
		flush(): void {
			for (const each of [...files.values(), ...autosaves]) each.retry();
		},
	};
}
