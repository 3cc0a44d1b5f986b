import {createStore, type Watchable} from '../../match/store.js';
import {noProgress, type Progress, type ProgressEvent, reduceProgress} from './progress.js';

/** All that a screen knows of where progress is kept. */
export type ProgressStore = Watchable<Progress> & {
	readonly dispatch: (event: ProgressEvent) => void;
};

/** Kept in memory alone. */
export function createProgressStore(progress: Progress = noProgress): ProgressStore {
	const {getState, subscribe, setState} = createStore(progress);
	return {getState, subscribe, dispatch: event => setState(reduceProgress(getState(), event))};
}
