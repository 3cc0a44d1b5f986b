import type {ReadStream} from 'node:tty';
import {setFlagsFromString} from 'node:v8';
import {freshSnapshot, type Position, twoHumans} from '../../match/match.js';
import {createSettings} from '../../match/settings.js';
import {gameInWords, partingWords} from '../../match/summary.js';
import {createTable, type Table} from '../../match/table.js';
import type {SeatedBots} from '../../play/computer.js';
import {createStore} from '../../state/store.js';
import type {Autosave} from '../../storage/autosave.js';
import type {Storage} from '../../storage/storage.js';
import {messageOf} from '../../text/message.js';
import type {Route} from '../../ui/shell/routes.js';
import {createInbox} from '../../ui/shell/use-news.js';
import {loadOpening, showMatch} from '../../ui/show-match.js';
import type {Presentation} from '../command-line/shared-flags.js';
import {capabilitiesOf, servicesOf} from './environment.js';
import {exitCodes, print, reportError} from './output.js';
import {takeTerminal} from './own-terminal.js';
import {reportNotices} from './storage.js';

export type Launch = {
	readonly keyboard: ReadStream;
	readonly table: Table;
	readonly storage: Storage;
	readonly autosave: Autosave;
	readonly greeting?: string | undefined;
	/** The screen to open on, if not the board. */
	readonly first?: Route;
	readonly bots?: SeatedBots | undefined;
	/** Resolves if there is no point in going on. */
	readonly failed?: Promise<void> | undefined;
};

export async function runFullScreen(launch: Launch, presentation: Presentation): Promise<number> {
	const {keyboard, table, storage, autosave, greeting, first, bots} = launch;
	const opening = await loadOpening(first ?? ['game', {}]);
	const analysed = createStore<Position | undefined>(undefined);
	// Frames make only short-lived garbage, for which V8 would otherwise take 30 MB more.
	setFlagsFromString('--semi-space-growth-factor=1');
	const settings = createSettings(
		{...storage.loadSettings(), ...presentation.settings},
		storage.saveSettings,
	);
	const {screen, end, restored} = takeTerminal(keyboard, settings.getState().mouse);
	const onCrash = (error: unknown): void => end({cause: 'crash', error});
	launch.failed?.then(() => end({cause: 'quit'}));
	let unmount: (() => void) | undefined;
	try {
		({unmount} = showMatch(screen, {
			opening,
			services: {
				...servicesOf(presentation, storage),
				table,
				bots,
				analysed,
				inbox: createInbox(greeting, storage.notices),
				archive: {...storage, ...autosave},
			},
			capabilities: capabilitiesOf(presentation),
			settings,
			onQuit: (): void => end({cause: 'quit'}),
			onCrash,
		}));
	} catch (error) {
		onCrash(error);
	}

	const exit = await restored;
	const position = analysed.getState();
	unmount?.();
	storage.flush();
	const match = table.getState();
	const hasPlayed = !first || match.gameId > 0;
	const words = position ? gameInWords(position) : hasPlayed ? partingWords(match) : '';
	// After a hang-up nobody is reading, and that must not hide the signal's exit code.
	await (exit.cause === 'signal'
		? new Promise(done => process.stdout.write(words, done))
		: print(words));
	reportNotices(storage);

	if (exit.cause === 'signal') return exit.exitCode;
	if (exit.cause === 'quit') return exitCodes.done;
	reportError(`The game crashed: ${messageOf(exit.error)}`);
	return exitCodes.badInput;
}

/** For a command that does not open on a game. Its table is not saved unless the player plays on. */
export function runAside(
	launch: Pick<Launch, 'keyboard' | 'storage' | 'first'>,
	presentation: Presentation,
): Promise<number> {
	const table = createTable(freshSnapshot(twoHumans));
	return runFullScreen({...launch, table, autosave: launch.storage.autosave(table)}, presentation);
}
