import type {ReactElement} from 'react';
import {resume} from '../../../match/resume.js';
import type {ProgressStore} from '../../../study/progress/progress-store.js';
import type {Sitting} from '../../sitting.js';
import {OwnGame} from '../own-game/own-game.js';
import {type Desk, deskOf} from './desk.js';

/** For a command that opens on learning, and so has no game to go back to until one is asked for. */
export function deskAt(sitting: Sitting, progress: ProgressStore): Desk {
	const {table, archive} = sitting;
	function openGame(): ReactElement {
		const last = archive?.lastGame();
		const resumed = last && resume(last);
		if (last && resumed?.isSameGame) archive?.resume(last);
		else table.dispatch({type: 'open', snapshot: resumed?.snapshot ?? table.getState()});
		return <OwnGame sitting={sitting} />;
	}

	return {...deskOf(sitting, progress), openGame};
}
