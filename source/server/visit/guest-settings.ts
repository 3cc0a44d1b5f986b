import {defaultSettings, type Settings} from '../../match/settings.js';
import {createStore, type Store} from '../../match/store.js';
import type {Profile} from '../database/profile-rows.js';

type Options = {
	readonly profile: () => Pick<Profile, 'settings' | 'writeSettings'>;
	/** The guest's own, if their client sent it, or else the server's. A setting outranks it. */
	readonly timeZone: string;
	readonly isBusy: () => boolean;
};

/**
 * A guest's own settings, with animation off while the server is busy. Screens are not told when
 * that changes, as they would all draw at the worst moment; each finds out at its next frame.
 */
export function createGuestSettings({profile, timeZone, isBusy}: Options): Store<Settings> {
	function load(): {own: Settings; still: Settings} {
		const own = {...defaultSettings, timeZone, ...profile().settings()};
		return {own, still: {...own, animation: false}};
	}

	const store = createStore(load());
	const getState = (): Settings => store.getState()[isBusy() ? 'still' : 'own'];
	return {
		subscribe: store.subscribe,
		getState,
		setState(next: Settings): void {
			const shown = getState();
			const changed = Object.entries(next).filter(
				([name, value]) => shown[name as keyof Settings] !== value,
			);
			profile().writeSettings({...profile().settings(), ...Object.fromEntries(changed)});
			store.setState(load());
		},
	};
}
