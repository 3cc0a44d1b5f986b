// What a player has done in lessons and puzzles: plain data, under a pure reducer.
import {firstRating, nextRating} from './rating.js';
import {type Day, type Streak, withDay} from './streak.js';

export type Progress = {
	/** The ids of the lessons that are done. */
	readonly lessons: readonly string[];
	/** Puzzles' ids. Every puzzle that has been tried is in one of the two, the latest last. */
	readonly solved: readonly string[];
	readonly failed: readonly string[];
	/** The rating after each of the latest attempts that moved it. */
	readonly ratings: readonly number[];
	readonly streaks: readonly Streak[];
	/** Fingerprints of the player's own mistakes, and whole games, that have been practised. */
	readonly practised: readonly string[];
};

/** The first thing that happens in a go at a puzzle. A wrong move and giving up both fail. */
export type PuzzleResult = 'solved' | 'failed' | 'nudged';

export type ProgressEvent =
	| {readonly type: 'lesson'; readonly id: string}
	| {
			readonly type: 'puzzle';
			readonly id: string;
			readonly difficulty: number;
			readonly result: PuzzleResult;
	  }
	| {readonly type: 'daily'; readonly day: Day}
	| {readonly type: 'practised'; readonly fingerprint: string};

/** The lists of ids are as long as the sets at most, and the rest keep their latest entries. */
export const mostKept = {ratings: 100, practised: 50_000} as const;

export const noProgress: Progress = {
	lessons: [],
	solved: [],
	failed: [],
	ratings: [],
	streaks: [],
	practised: [],
};

export function ratingOf({ratings}: Progress): number {
	return ratings.at(-1) ?? firstRating;
}

export function triedCount({solved, failed}: Progress): number {
	return solved.length + failed.length;
}

function afterPuzzle(progress: Progress, event: ProgressEvent & {type: 'puzzle'}): Progress {
	const {id, difficulty, result} = event;
	if (progress.solved.includes(id)) return progress;
	const isSolved = result === 'solved';
	const failed = progress.failed.filter(other => other !== id);
	const lists = isSolved ? {solved: [...progress.solved, id], failed} : {failed: [...failed, id]};
	if (progress.failed.includes(id) || result === 'nudged') return {...progress, ...lists};

	const rating = nextRating(ratingOf(progress), progress.ratings.length, difficulty, isSolved);
	return {...progress, ...lists, ratings: [...progress.ratings, rating].slice(-mostKept.ratings)};
}

export function reduceProgress(progress: Progress, event: ProgressEvent): Progress {
	const {lessons, streaks, practised} = progress;
	switch (event.type) {
		case 'lesson':
			return lessons.includes(event.id) ? progress : {...progress, lessons: [...lessons, event.id]};
		case 'puzzle':
			return afterPuzzle(progress, event);
		case 'daily':
			return {...progress, streaks: withDay(streaks, event.day)};
		case 'practised':
			if (practised.includes(event.fingerprint)) return progress;
			return {...progress, practised: [...practised, event.fingerprint].slice(-mostKept.practised)};
	}
}
