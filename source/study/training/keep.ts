import type {CourseAdvice} from '../../coach/course-advice.js';
import type {ProgressStore} from '../progress/progress-store.js';
import {cardIds} from './card-ids.js';

export const keptWords: string = 'It will come up in your next training.';

/** Adds a move of the course to the player's training. */
export function keepForTraining(progress: ProgressStore, move: CourseAdvice): void {
	progress.dispatch({type: 'wanted', id: cardIds.move(move)});
}
