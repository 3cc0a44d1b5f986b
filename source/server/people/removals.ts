import {createStore, type Watchable} from '../../state/store.js';
import {type Clock, second} from '../clock.js';
import type {PeopleRows} from '../database/people-rows.js';
import {nameKeyOf} from './names.js';

export const removedWords: string = 'The host has removed you from this server.';
export const hiddenName: string = '(removed)';

/** The names that the host has removed. */
export type Removals = Watchable<readonly string[]> & {
	has(name: string): boolean;
	/** The name, or what stands in for one that is hidden. */
	shown(name: string): string;
	close(): void;
};

/** `admin` is another process, so the server looks every second. */
export function watchRemovals(rows: PeopleRows, clock: Clock): Removals {
	const {getState, subscribe, setState} = createStore<readonly string[]>([]);
	let cancel: () => void;

	function look(): void {
		cancel = clock.at(clock.now() + second, look);
		const names = rows.removed().map(nameKeyOf);
		if (names.join() !== getState().join()) setState(names);
	}

	look();
	const has = (name: string): boolean =>
		getState().length > 0 && getState().includes(nameKeyOf(name));
	return {
		getState,
		subscribe,
		has,
		shown: name => (has(name) ? hiddenName : name),
		close: () => cancel(),
	};
}
