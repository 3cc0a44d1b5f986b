import {createStore, type Watchable} from '../../match/store.js';
import {createCounter} from '../counter.js';
import type {PeopleRows} from '../database/people-rows.js';
import type {Participant} from '../rooms/room.js';

/** Who is connected, in the order that they came. */
export type WhoIsHere = Watchable<readonly Participant[]> & {
	isHere(id: string): boolean;
	/** Returns the way to say that this visit has ended. */
	attend(participant: Participant): () => void;
};

type Options = {
	/** What the host is to know them by. */
	readonly label: (participant: Participant) => string;
	/** Hears when someone's last visit ends. */
	readonly onLeave: (id: string) => void;
};

export function createPresence(rows: PeopleRows, {label, onLeave}: Options): WhoIsHere {
	const {getState, subscribe, setState} = createStore<readonly Participant[]>([]);
	const visits = createCounter();
	// A server that was killed leaves its guests listed.
	for (const {id} of rows.visitors()) rows.setVisitor(id, undefined);

	return {
		getState,
		subscribe,
		isHere: (id: string): boolean => visits.of(id) > 0,
		attend(participant: Participant): () => void {
			const {id} = participant;
			const uncount = visits.add(id);
			if (visits.of(id) === 1) {
				rows.setVisitor(id, label(participant));
				setState([...getState(), participant]);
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
