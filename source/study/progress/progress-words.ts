import {count} from '../../text/words.js';
import type {Lesson} from '../lessons/lesson.js';
import type {Day} from './days.js';
import type {Progress} from './progress.js';
import {hasDay, streakOn} from './streak.js';

export function isDone({lessons}: Progress, {id}: Lesson): boolean {
	return lessons.includes(id);
}

export function describeLessons(progress: Progress, course: readonly Lesson[]): string {
	return `${course.filter(lesson => isDone(progress, lesson)).length} of ${course.length} done`;
}

export function describeStreak({streaks}: Progress, today: Day): string {
	const days = streakOn(streaks, today);
	if (days === 0) return 'solve the daily puzzle to start one';
	return `${count(days, 'day')} in a row, ${hasDay(streaks, today) ? 'including today' : "with today's still to do"}`;
}
