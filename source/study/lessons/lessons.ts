import type {WinKind} from '../../coach/ending.js';
import type {ReasonKind} from '../../coach/reason.js';
import {doubleThreat} from './course/double-threat.js';
import {followUp} from './course/follow-up.js';
import {opening} from './course/opening.js';
import {sequence} from './course/sequence.js';
import {stackedThreats} from './course/stacked-threats.js';
import {threats} from './course/threats.js';
import {underThreat} from './course/under-threat.js';
import {zugzwang} from './course/zugzwang.js';
import type {Lesson, LessonId} from './lesson.js';
import {lessonIdFor} from './teaching.js';

const course: Readonly<Record<LessonId, Lesson>> = {
	threats,
	'under-threat': underThreat,
	'double-threat': doubleThreat,
	'stacked-threats': stackedThreats,
	sequence,
	zugzwang,
	'follow-up': followUp,
	opening,
};

/** In the order in which to take them. */
export const lessons: readonly Lesson[] = Object.values(course);

export function findLesson(id: string): Lesson | undefined {
	return lessons.find(lesson => lesson.id === id);
}

export function lessonFor(kind: ReasonKind | WinKind): Lesson {
	return course[lessonIdFor(kind)];
}
