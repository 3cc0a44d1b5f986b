import type {ReactElement} from 'react';
import type {Student} from '../../../study/practice/student.js';
import {createProgressStore, type ProgressStore} from '../../../study/progress/progress-store.js';
import {dayOf} from '../../../study/progress/streak.js';
import {useNavigation} from '../../shell/navigation.js';
import type {Sitting} from '../../sitting.js';

/** Lessons and puzzles are never given the table, and so cannot touch the match. */
export type Learner = Pick<Sitting, 'computer' | 'inbox' | 'archive' | 'openProgress' | 'timeZone'>;

/** What every screen of lessons and puzzles is handed. */
export type Desk = Student &
	Learner & {
		/** Takes up the player's match, where no screen lies below. */
		readonly openGame?: () => ReactElement;
	};

export function deskOf(learner: Learner, progress: ProgressStore = createProgressStore()): Desk {
	const {computer, inbox, archive, timeZone} = learner;
	return {
		...{computer, inbox, archive, progress, timeZone, openProgress: async () => progress},
		...computer,
		today: () => dayOf(new Date(), timeZone),
		history: archive,
	};
}

/** It brings the lessons with it, which a puzzle need not wait for. */
async function loadMenu(desk: Desk): Promise<ReactElement> {
	const {LearnScreen} = await import('./learn-screen.js');
	return <LearnScreen desk={desk} />;
}

/** A screen that a command opened on has none below it, and goes back to the Learn menu. */
export function useBack(desk: Desk): () => void {
	const {close, replace} = useNavigation();
	return close ?? ((): void => replace(loadMenu(desk)));
}
