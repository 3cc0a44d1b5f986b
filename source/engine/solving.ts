// What the worker and the levels ask about a position, whichever kernel answers.
import type {Search} from './search.js';

/** Whether playing `column` scores at least `target`; undefined if the nodes have run out. */
export type Reaches = (column: number, target: number) => Search<boolean | undefined>;

/** Exact answers about one unfinished position, however long they take. */
export type Solving = {
	score(): Search<number>;
	/** The score for the mover after playing `column`. */
	scoreColumn(column: number): Search<number>;
	/** This is cheaper to know than the score. */
	readonly reaches: Reaches;
};
