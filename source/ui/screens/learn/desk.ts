import type {ReactElement} from 'react';
import type {Student} from '../../../study/practice/student.js';
import {useNavigation} from '../../shell/navigation.js';
import type {Sitting} from '../../sitting.js';

/** Lessons and puzzles are never given the table, and so cannot touch the match. */
export type Learner = Pick<Sitting, 'computer' | 'inbox' | 'archive' | 'openProgress'>;

/** What every screen of lessons and puzzles is handed. */
export type Desk = Student & Learner & {readonly menu: () => ReactElement};

/** A screen that a command opened on has none below it, and goes back to the Learn menu. */
export function useBack({menu}: Desk): () => void {
	const {close, replace} = useNavigation();
	return close ?? ((): void => replace(menu()));
}
