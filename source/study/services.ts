import type {ProvingEngine} from '../engine/prover.js';
import type {History, LastGame, PastGame} from '../match/history.js';
import type {VariationStore} from './kept-variations.js';
import type {Calendar} from './progress/days.js';
import type {ProgressStore} from './progress/progress-store.js';

/** What one player has, at their own terminal or as a guest, on a screen or line by line. */
export type Services = Calendar & {
	readonly engine: ProvingEngine;
	/** Chooses among moves and puzzles that are equally good. */
	readonly seed: number;
	readonly progress: ProgressStore;
	readonly archive: History;
};

/** A history that screens can also add to, and go back into. */
export type Archive = History &
	LastGame & {
		readonly variations: VariationStore;
		/** Puts a past game on the table. */
		readonly resume: (game: PastGame) => void;
	};
