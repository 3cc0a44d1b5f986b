// The first screen for each way in.
import type {ReactElement} from 'react';
import type {WinKind} from '../../../coach/ending.js';
import type {ReasonKind} from '../../../coach/reason.js';
import {lessonFor} from '../../../study/lessons/lessons.js';
import type {Wish} from '../../../study/practice/find-challenge.js';
import {createProgressStore, type ProgressStore} from '../../../study/progress/progress-store.js';
import {dayOf} from '../../../study/progress/streak.js';
import type {Opening} from '../../show-match.js';
import {LessonScreen} from '../lesson/lesson-screen.js';
import {LessonsScreen} from '../lesson/lessons-screen.js';
import {FindingScreen} from '../puzzle/finding-screen.js';
import type {Desk, Learner} from './desk.js';
import {LearnScreen} from './learn-screen.js';

function deskOf(learner: Learner, progress: ProgressStore = createProgressStore()): Desk {
	const {computer, inbox, archive} = learner;
	const desk: Desk = {
		...{computer, inbox, archive, progress},
		...computer,
		today: () => dayOf(new Date()),
		games: () => archive?.newestGames?.() ?? archive?.pastGames() ?? [],
		menu: () => <LearnScreen desk={desk} />,
	};
	return desk;
}

export async function learnScreen(learner: Learner): Promise<ReactElement> {
	return deskOf(learner, await learner.openProgress?.()).menu();
}

export async function lessonScreenFor(
	learner: Learner,
	kind: ReasonKind | WinKind,
): Promise<ReactElement> {
	const desk = deskOf(learner, await learner.openProgress?.());
	return <LessonScreen desk={desk} lesson={lessonFor(kind)} />;
}

export function onLessons(progress: ProgressStore): Opening {
	return sitting => <LessonsScreen desk={deskOf(sitting, progress)} />;
}

export function onPuzzle(progress: ProgressStore, wish: Wish): Opening {
	return sitting => <FindingScreen desk={deskOf(sitting, progress)} wish={wish} />;
}
