import {createStore, type Watchable} from '../state/store.js';
import {type Match, matchFrom, type Snapshot} from './match.js';
import {type Action, type Reduced, reduce} from './reducer.js';

/** Holds a match outside React, so that screens, saves and the computer all share it. */
export type Table = Watchable<Match> & {readonly dispatch: (action: Action) => Reduced};

export function createTable(snapshot: Snapshot): Table {
	const {getState, subscribe, setState} = createStore(matchFrom(snapshot));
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
