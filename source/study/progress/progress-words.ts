import {count} from '../../text/words.js';
import type {Lesson} from '../lessons/lesson.js';
import {type Progress, ratingOf} from './progress.js';
import {type Day, hasDay, streakOn} from './streak.js';

export function isDone({lessons}: Progress, {id}: Lesson): boolean {
	return lessons.includes(id);
}

export function describeLessons(progress: Progress, course: readonly Lesson[]): string {
	return `${course.filter(lesson => isDone(progress, lesson)).length} of ${course.length} done`;
}

export function describeStreak({streaks}: Progress, today: Day): string {
	const days = streakOn(streaks, today);
	if (days === 0) return 'none';
	return `${count(days, 'day')}, ${hasDay(streaks, today) ? 'with' : 'not yet'} today`;
}

/** Each is a name and its value. */
export function factsOf(
	progress: Progress,
	course: readonly Lesson[],
	today: Day,
): [string, string][] {
	return [
		['Lessons', describeLessons(progress, course)],
		['Puzzles', `${progress.solved.length} solved, ${progress.failed.length} failed`],
		['Streak', describeStreak(progress, today)],
		['Rating', String(ratingOf(progress))],
	];
}
