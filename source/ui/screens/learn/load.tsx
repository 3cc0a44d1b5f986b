// The ways in to lessons and puzzles. Their code loads only when one is taken.
import type {ReactElement} from 'react';
import type {WinKind} from '../../../coach/ending.js';
import type {ReasonKind} from '../../../coach/reason.js';
import type {MenuItem} from '../../kit/menu/use-menu.js';
import type {Navigation} from '../../shell/navigation.js';
import type {Learner} from './desk.js';

async function loadLearn(learner: Learner): Promise<ReactElement> {
	return (await import('./screens.js')).learnScreen(learner);
}

/** The lesson on what the coach has named. */
export async function loadLessonFor(
	learner: Learner,
	kind: ReasonKind | WinKind,
): Promise<ReactElement> {
	return (await import('./screens.js')).lessonScreenFor(learner, kind);
}

export function learnItem(learner: Learner, open: Navigation['open']): MenuItem | undefined {
	return learner.openProgress && {label: 'Learn', onChoose: () => open(loadLearn(learner))};
}
