// A run of exercises, which a screen or a dialogue sets one after another.
import type {Remark} from '../coach/remark.js';
import type {Request} from '../engine/engine.js';
import type {Attempt} from './practice/attempt.js';
import type {Exercise} from './trial.js';

export type ExerciseTask = Attempt & {
	/** At most 24 characters. */
	readonly title: string;
	/** "Red to move and win". */
	readonly goal?: string | undefined;
	/** What to say first, unless the exercise has a guide. */
	readonly prompt: string;
	/** Where the player is in the programme, for the status bar. */
	readonly note: string;
	readonly exercise: Exercise;
};

/** Something to read beside a board. */
export type PageTask = Pick<ExerciseTask, 'title' | 'note'> & {readonly page: Remark};

export type Task = ExerciseTask | PageTask;

/** A heading, and paragraphs. */
export type Report = {readonly title: string; readonly paragraphs: readonly string[]};

export type Programme = {
	/** Undefined once it is over. */
	next(request: Request): Promise<Task | undefined>;
	summary(): Report;
};
