import type {Remark} from '../../coach/remark.js';
import type {ProvingEngine} from '../../engine/prover.js';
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

/** A guide keeps count of its game, so each go needs a new exercise. */
export type SetExercise = (computer: {
	readonly engine: ProvingEngine;
	readonly seed: number;
}) => Exercise;

export type Lesson = {
	readonly id: LessonId;
	readonly title: string;
	/** What it teaches, in a sentence. */
	readonly summary: string;
	/** The puzzles that practise it. */
	readonly topic?: Topic | undefined;
	readonly pages: readonly Remark[];
	/** Easiest first. */
	readonly exercises: readonly SetExercise[];
};
