import {createStore, type Watchable} from '../../state/store.js';
import {createCounter} from '../counter.js';
import type {PeopleRows} from '../database/people-rows.js';
import type {Named} from './guest.js';

/** Who is connected, in the order that they came. */
export type WhoIsHere = Watchable<readonly Named[]> & {
	isHere(id: string): boolean;
	/** Returns the way to say that this visit has ended. */
	attend(guest: Named): () => void;
};

type Options = {
	/** What the host is to know them by. */
	readonly label: (guest: Named) => string;
	/** Hears when someone's last visit ends. */
	readonly onLeave: (id: string) => void;
};

export function createPresence(rows: PeopleRows, {label, onLeave}: Options): WhoIsHere {
	const {getState, subscribe, setState} = createStore<readonly Named[]>([]);
	const visits = createCounter();
	// A server that was killed leaves its guests listed.
	for (const {id} of rows.visitors()) rows.setVisitor(id, undefined);

	return {
		getState,
		subscribe,
		isHere: (id: string): boolean => visits.of(id) > 0,
		attend(guest: Named): () => void {
			const {id, name} = guest;
			const uncount = visits.add(id);
			if (visits.of(id) === 1) {
				rows.setVisitor(id, label(guest));
				setState([...getState(), {id, name}]);
			}

			return (): void => {
				uncount();
				if (visits.of(id) > 0) return;
				rows.setVisitor(id, undefined);
				onLeave(id);
				setState(getState().filter(each => each.id !== id));
			};
		},
	};
}
