import type {Remark} from '../../coach/remark.js';
import type {Finish} from '../endings/finish.js';
import type {Terms} from '../endings/finish-guide.js';
import type {Topic} from '../puzzles/topics.js';
import type {Exercise} from '../trial.js';

/** Progress is stored under these, so they never change. */
export type LessonId =
	| 'threats'
	| 'under-threat'
	| 'double-threat'
	| 'stacked-threats'
	| 'sequence'
	| 'zugzwang'
	| 'follow-up'
	| 'full-column'
	| 'finding-a-plan'
	| 'pairs'
	| 'opening';

export type Practice = {readonly prompt: string} & (
	| {readonly exercise: Exercise}
	| ({readonly finish: Finish} & Pick<Terms, 'isTold' | 'playsOut' | 'from'>)
);

export type Lesson = {
	readonly id: LessonId;
	readonly title: string;
	/** What it teaches, in a sentence. */
	readonly summary: string;
	/** The puzzles that practise it. */
	readonly topic?: Topic | undefined;
	readonly pages: readonly Remark[];
	/** Easiest first. */
	readonly exercises: readonly Practice[];
};
