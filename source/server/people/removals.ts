import {createStore, type Watchable} from '../../state/store.js';
import type {PeopleRows} from '../database/people-rows.js';
import {nameKeyOf} from './names.js';

export const removedWords: string = 'The host has removed you from this server.';
export const unlinkedWords: string =
	'This key has been unlinked. To use it again, get a link code on another of your computers, or from the host.';
export const hiddenName: string = '(removed)';

/** The names that the host has removed. Its listeners hear when a key is unlinked, too. */
export type Removals = Watchable<readonly string[]> & {
	has(name: string): boolean;
	/** The name, or what stands in for one that is hidden. */
	shown(name: string): string;
	/** Reads them again, after a change. */
	refresh(): void;
};

export function createRemovals(rows: PeopleRows): Removals {
	const read = (): string[] => rows.removed().map(nameKeyOf);
	const {getState, subscribe, setState} = createStore<readonly string[]>(read());
	const has = (name: string): boolean =>
		getState().length > 0 && getState().includes(nameKeyOf(name));
	return {
		getState,
		subscribe,
		has,
		shown: name => (has(name) ? hiddenName : name),
		refresh: () => setState(read()),
	};
}
