import type {ProvingEngine} from '../../engine/prover.js';
import type {History} from '../../match/history.js';
import type {ProgressStore} from '../progress/progress-store.js';
import type {Day} from '../progress/streak.js';

/** Whoever is studying, at a screen or line by line. */
export type Student = {
	readonly progress: ProgressStore;
	readonly engine: ProvingEngine;
	/** Chooses among puzzles that suit them equally. */
	readonly seed: number;
	readonly today: () => Day;
	readonly history: History | undefined;
};
