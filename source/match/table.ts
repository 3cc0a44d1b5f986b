import {type Match, matchFrom, type Progress} from './match.js';
import {type Action, type Reduced, reduce} from './reducer.js';
import {createStore, type Watchable} from './store.js';

/** Holds a match outside React, so that screens, saves and the computer all share it. */
export type Table = Watchable<Match> & {readonly dispatch: (action: Action) => Reduced};

export function createTable(progress: Progress): Table {
	const {getState, subscribe, setState} = createStore(matchFrom(progress));
	return {
		getState,
		subscribe,
		dispatch(action: Action): Reduced {
			const reduced = reduce(getState(), action);
			if (reduced.ok) setState(reduced.value);
			return reduced;
		},
	};
}
