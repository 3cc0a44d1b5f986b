import {expect, test, vi} from 'vitest';
import {shareLobby} from '../../../source/server/people/lobby.js';
import {createStore} from '../../../source/state/store.js';

test('each name is looked up once for a change, however many lobbies show it', () => {
	const presence = createStore(Array.from({length: 20}, (_, id) => ({id, name: `guest${id}`})));
	const [listings, removals] = [{challenges: [], games: []}, createStore([])];
	const label = vi.fn(({name}) => (removals.getState().includes(name) ? '(removed)' : name));
	const lobby = shareLobby({listings: () => listings, presence, removals, label});
	lobby();
	label.mockClear();

	presence.setState([...presence.getState(), {id: 20, name: 'ann'}]);
	for (const _ of presence.getState()) expect(lobby().people.at(-1).name).toBe('ann');
	expect(label).toHaveBeenCalledTimes(21);
	removals.setState(['ann']);
	expect(lobby().people.at(-1).name).toBe('(removed)');
});
