import {createListeners} from './listeners.js';

/** A value that others can watch. Its shape suits React's `useSyncExternalStore`. */
export type Watchable<State> = {
	readonly getState: () => State;
	/** Listeners are called in the order that they subscribed. Returns the way to stop. */
	readonly subscribe: (listener: () => void) => () => void;
};

export type Store<State> = Watchable<State> & {readonly setState: (state: State) => void};

export function createStore<State>(initial: State): Store<State> {
	let state: State = initial;
	const {subscribe, tell} = createListeners();
	return {
		getState: (): State => state,
		subscribe,
		setState(next: State): void {
			if (next === state) return;
			state = next;
			tell();
		},
	};
}
