import type {ProgressStore} from '../../../study/progress/progress-store.js';
import type {Opening} from '../../show-match.js';
import {deskAt} from '../learn/first-desk.js';
import {TrainingScreen} from './training-screen.js';

export function onTraining(progress: ProgressStore): Opening {
	return sitting => <TrainingScreen desk={deskAt(sitting, progress)} />;
}
