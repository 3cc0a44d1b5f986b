import type {Game} from '../../../rules/game.js';
import type {ProgressStore} from '../../../study/progress/progress-store.js';
import type {Opening} from '../../show-match.js';
import {deskAt} from '../learn/first-desk.js';
import {OpeningsScreen} from './openings-screen.js';

export function onOpenings(progress: ProgressStore, start: Game): Opening {
	return sitting => <OpeningsScreen desk={deskAt(sitting, progress)} start={start} />;
}
