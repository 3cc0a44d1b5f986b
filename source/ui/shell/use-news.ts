import {createStore, type Watchable} from '../../state/store.js';
import {useWatched} from '../runtime/view.js';
import {type Inbox, useServices} from './services.js';
import {useEveryKey} from './use-bindings.js';

/** Messages from outside the game. Each shows until the next key. */
export type News = {readonly greeting: string | undefined; readonly warning: string | undefined};

export function createInbox(
	greeting?: string,
	warnings: Watchable<readonly string[]> = createStore([]),
): Inbox {
	return {warnings, unread: createStore({greeting, from: 0})};
}

export function useNews(): News {
	const {warnings, unread} = useServices().inbox;
	const {greeting, from} = useWatched(unread);
	const warning = useWatched(warnings)[from];
	useEveryKey(() => {
		if (greeting || warning) unread.setState({greeting: undefined, from: from + (warning ? 1 : 0)});
	});
	return {greeting, warning};
}
