import type {PastGame} from '../match/history.js';
import type {Position} from '../match/match.js';
import type {Store} from '../match/store.js';
import type {Table} from '../match/table.js';
import type {Computer} from '../play/computer.js';
import type {ProgressStore} from '../study/progress/progress-store.js';
import type {Inbox} from './kit/use-news.js';

export type Archive = {
	readonly pastGames: () => readonly PastGame[];
	/** For an archive that is slow to read whole. See `newestGames` in storage. */
	readonly newestGames?: ((isHurried?: boolean) => Iterable<PastGame>) | undefined;
	/** The game that a new start would go on from. */
	readonly lastGame?: (() => PastGame | undefined) | undefined;
	/** By default, any game or its match may be taken up again. */
	readonly mayGoOn?: ((game: PastGame) => boolean) | undefined;
	/** Puts a past game on the table. */
	readonly resume: (game: PastGame) => void;
};

/** A table that is one person's to clear, and what goes with it. */
export type Sitting = {
	readonly table: Table;
	readonly computer: Computer;
	readonly inbox: Inbox;
	/** The board that is being analysed, which quitting leaves in the terminal. */
	readonly analysed?: Store<Position | undefined> | undefined;
	readonly archive?: Archive | undefined;
	/** Gives the same store each time. Without it, there are no lessons or puzzles. */
	readonly openProgress?: (() => Promise<ProgressStore>) | undefined;
};
