import type {History, LastGame, PastGame} from '../match/history.js';
import type {Position} from '../match/match.js';
import type {Store} from '../match/store.js';
import type {Table} from '../match/table.js';
import type {Computer} from '../play/computer.js';
import type {VariationStore} from '../study/kept-variations.js';
import type {ProgressStore} from '../study/progress/progress-store.js';
import type {Inbox} from './kit/use-news.js';

export type Archive = History &
	LastGame & {
		readonly variations: VariationStore;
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
	/** With none, dates are this machine's. */
	readonly timeZone?: string | undefined;
	/** Without it, there are no lessons or puzzles. */
	readonly openProgress?: (() => Promise<ProgressStore>) | undefined;
};
