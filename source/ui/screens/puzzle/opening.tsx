import type {Wish} from '../../../study/practice/find-assignment.js';
import type {ProgressStore} from '../../../study/progress/progress-store.js';
import type {Opening} from '../../show-match.js';
import {deskAt} from '../learn/first-desk.js';
import {FindingScreen} from './finding-screen.js';

export function onPuzzle(progress: ProgressStore, wish: Wish): Opening {
	return sitting => <FindingScreen desk={deskAt(sitting, progress)} wish={wish} />;
}
