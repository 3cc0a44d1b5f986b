// All that can be opened from Learn, each with what it must be told.

import type {Game} from '../rules/game.js';
import type {LevelName} from '../rules/players.js';
import type {Rung} from './ladder/rungs.js';
import type {LessonId} from './lessons/lesson.js';
import type {Puzzle} from './puzzles/puzzle.js';
import type {Topic} from './puzzles/topics.js';

/** Which puzzles the player has asked for. */
export type Wish =
	| {readonly kind: 'next'; readonly topic?: Topic | undefined}
	| {readonly kind: 'named'; readonly puzzle: Puzzle}
	| {readonly kind: 'daily' | 'failed' | 'mine'};

/** Each is a programme, and has a line in programmes.ts. */
export type Taught = {
	learn: object;
	lessons: object;
	lesson: {readonly id: LessonId};
	'puzzle-kinds': object;
	topics: object;
	puzzles: Wish;
	ladder: object;
	rung: {readonly rung: Rung};
	training: {readonly isExtra?: boolean};
	course: {readonly change?: 'yellow' | 'restart'};
};

/** These set no tasks, and each mode shows them in its own way. */
export type Subjects = Taught & {
	openings: {readonly start?: Game};
	progress: object;
	/** An ordinary game, as Red. */
	play: {readonly level: LevelName};
};

export type Subject = {[Name in keyof Subjects]: readonly [Name, Subjects[Name]]}[keyof Subjects];
