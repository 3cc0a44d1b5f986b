// The first screen for each way in, but for the puzzle command's.
import type {ReactElement} from 'react';
import type {WinKind} from '../../../coach/ending.js';
import type {ReasonKind} from '../../../coach/reason.js';
import {lessonFor} from '../../../study/lessons/lessons.js';
import type {ProgressStore} from '../../../study/progress/progress-store.js';
import type {Opening} from '../../show-match.js';
import {LessonScreen} from '../lesson/lesson-screen.js';
import {LessonsScreen} from '../lesson/lessons-screen.js';
import {deskOf, type Learner} from './desk.js';
import {deskAt} from './first-desk.js';
import {LearnScreen} from './learn-screen.js';

export async function learnScreen(learner: Learner): Promise<ReactElement> {
	return <LearnScreen desk={deskOf(learner, await learner.openProgress?.())} />;
}

export async function lessonScreenFor(
	learner: Learner,
	kind: ReasonKind | WinKind,
): Promise<ReactElement> {
	const desk = deskOf(learner, await learner.openProgress?.());
	return <LessonScreen desk={desk} lesson={lessonFor(kind)} />;
}

export function onLessons(progress: ProgressStore): Opening {
	return sitting => <LessonsScreen desk={deskAt(sitting, progress)} />;
}
