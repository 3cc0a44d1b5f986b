import {createListeners} from '../../state/listeners.js';
import type {Watchable} from '../../state/store.js';
import {noProgress, type Progress, type ProgressEvent, reduceProgress} from './progress.js';

export type ProgressStore = Watchable<Progress> & {
	/** Events that are given together are saved together. */
	readonly dispatch: (...events: readonly ProgressEvent[]) => void;
	/** Takes in what other windows have done. */
	readonly reload: () => void;
};

/** Where progress is kept. Each change is made to what is there, since others may change it too. */
export type KeptProgress = {
	read(): Progress;
	change(change: (progress: Progress) => Progress): Progress;
};

/** It reads nothing until it is first asked. */
export function openProgress(kept: KeptProgress): ProgressStore {
	const {subscribe, tell} = createListeners();
	let progress: Progress | undefined;

	function take(latest: Progress): void {
		progress = latest;
		tell();
	}

	return {
		subscribe,
		getState(): Progress {
			progress ??= kept.read();
			return progress;
		},
		dispatch: (...events) => take(kept.change(before => events.reduce(reduceProgress, before))),
		reload: () => take(kept.read()),
	};
}

/** Progress that lasts only as long as the store. */
export function createProgressStore(initial: Progress = noProgress): ProgressStore {
	let progress: Progress = initial;
	function change(changed: (before: Progress) => Progress): Progress {
		progress = changed(progress);
		return progress;
	}

	return openProgress({read: () => progress, change});
}
