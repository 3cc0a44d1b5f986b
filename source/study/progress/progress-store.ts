import {createStore, type Watchable} from '../../match/store.js';
import {noProgress, type Progress, type ProgressEvent, reduceProgress} from './progress.js';

/** All that a screen knows of where progress is kept. */
export type ProgressStore = Watchable<Progress> & {
	readonly dispatch: (event: ProgressEvent) => void;
};

/** Changes progress where it is kept, and returns the result. Others may have changed it too. */
export type KeepProgress = (change: (progress: Progress) => Progress) => Progress;

/** Without `keep`, it lasts only as long as the store. */
export function createProgressStore(
	initial: Progress = noProgress,
	keep?: KeepProgress,
): ProgressStore {
	const {getState, subscribe, setState} = createStore(initial);
	function dispatch(event: ProgressEvent): void {
		const change = (progress: Progress): Progress => reduceProgress(progress, event);
		setState(keep ? keep(change) : change(getState()));
	}

	return {getState, subscribe, dispatch};
}
