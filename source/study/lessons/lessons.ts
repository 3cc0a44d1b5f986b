import type {WinKind} from '../../coach/ending.js';
import type {ReasonKind} from '../../coach/reason.js';
import {threats} from './course/threats.js';
import type {Lesson} from './lesson.js';
import {lessonIdFor} from './teaching.js';

/** In the order in which to take them. */
export const lessons: readonly Lesson[] = [threats];

export function findLesson(id: string): Lesson | undefined {
	return lessons.find(lesson => lesson.id === id);
}

export function lessonFor(kind: ReasonKind | WinKind): Lesson {
	return findLesson(lessonIdFor(kind)) ?? threats;
}
