import {createStore} from '../../match/store.js';
import {type Progress, type ProgressEvent, reduceProgress} from '../../study/progress/progress.js';
import type {ProgressStore} from '../../study/progress/progress-store.js';
import type {Profiles} from '../profiles/profiles.js';
import type {Guest} from '../rooms/guest.js';

/** It lives in the profile, so two visits with one key add to the same lessons and puzzles. */
export function progressOf(profiles: Profiles, guest: Guest): ProgressStore {
	const getState = (): Progress => profiles.get(guest.person()).progress;
	const {subscribe, setState} = createStore(getState());
	return {
		getState,
		subscribe,
		dispatch(event: ProgressEvent): void {
			const progress = reduceProgress(getState(), event);
			profiles.change(guest.person(), profile => ({...profile, progress}));
			setState(progress);
		},
	};
}
