import {join} from 'node:path';
import type {PastGame} from '../match/history.js';
import {defaultSettings, type Settings} from '../match/settings.js';
import type {Watchable} from '../match/store.js';
import type {Table} from '../match/table.js';
import type {ProgressStore} from '../study/progress/progress-store.js';
import {type Autosave, startAutosave} from './autosave.js';
import {createNotices} from './notices.js';
import type {ProgressFile} from './progress-file.js';
import {openSavedGames, type SavedGames} from './saved-games.js';
import {changeSettings, readSettings} from './settings-file.js';

/** Nothing here throws: a fault becomes a notice, and play goes on. */
export type Storage = {
	/** Every message so far, safe to print. */
	readonly notices: Watchable<readonly string[]>;
	loadSettings(): Settings;
	saveSettings(change: Partial<Settings>): void;
	/** The game that was saved last, finished or not, even if its board is empty. */
	lastGame(): PastGame | undefined;
	/** Newest first, without the games in which no move was ever played. */
	pastGames(): PastGame[];
	/** The same, read only as they are asked for. A hurry leaves out games that are slow to date. */
	newestGames(isHurried?: boolean): Iterable<PastGame>;
	/** Always the same store, brought up to date with the file. Its code loads only now. */
	openProgress(): Promise<ProgressStore>;
	/** Call this before anything else subscribes. `resumed` is the saved game that is on the table. */
	autosave(table: Table, resumed?: PastGame): Autosave;
	/** Tries once more to save whatever could not be. Call it before exiting. */
	flush(): void;
};

/** A folder is undefined if there is no home to put it in. */
export type Folders = {readonly data: string | undefined; readonly config: string | undefined};

const noHome: string =
	'Nothing is being saved: there is no home folder. Set HOME, or XDG_DATA_HOME and XDG_CONFIG_HOME, to a full path.';

export function createStorage({data, config}: Folders, now: () => Date): Storage {
	const notices = createNotices();
	const settingsPath = config && join(config, 'settings.json');

	function homeless(): undefined {
		notices.add(noHome);
	}

	const noGames = (): PastGame[] => homeless() ?? [];
	const games: SavedGames = data
		? openSavedGames(data, notices, now)
		: {last: homeless, all: noGames, newest: noGames, save: homeless};

	let unsavedSettings: Partial<Settings> | undefined;
	const retries: (() => void)[] = [(): void => unsavedSettings && saveSettings({})];

	function saveSettings(change: Partial<Settings>): void {
		const changes = {...unsavedSettings, ...change};
		const isSaved = settingsPath ? changeSettings(settingsPath, changes, notices) : homeless();
		unsavedSettings = isSaved ? undefined : changes;
	}

	let progressFile: ProgressFile | undefined;
	let homelessProgress: ProgressStore | undefined;
	retries.push((): void => progressFile?.retry());

	async function openProgress(): Promise<ProgressStore> {
		if (!data) {
			const {createProgressStore} = await import('../study/progress/progress-store.js');
			homelessProgress ??= homeless() ?? createProgressStore();
			return homelessProgress;
		}

		const {openProgressFile} = await import('./progress-file.js');
		progressFile ??= openProgressFile(join(data, 'progress.json'), notices);
		progressFile.refresh();
		return progressFile;
	}

	return {
		notices: notices.messages,
		loadSettings: (): Settings =>
			settingsPath ? readSettings(settingsPath, notices) : defaultSettings,
		saveSettings,
		lastGame: games.last,
		pastGames: games.all,
		newestGames: (isHurried = false) => games.newest(isHurried),
		openProgress,
		autosave(table: Table, resumed?: PastGame): Autosave {
			const autosave = startAutosave(table, games.save, resumed);
			retries.push(autosave.retry);
			return autosave;
		},
		flush(): void {
			for (const retry of retries) retry();
		},
	};
}
