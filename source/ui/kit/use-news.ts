import {createStore, type Store, type Watchable} from '../../match/store.js';
import {useWatched} from '../runtime/view.js';
import {useEveryKey} from '../shell/use-bindings.js';

/** Messages from outside the game. Each shows until the next key. */
export type News = {readonly greeting: string | undefined; readonly warning: string | undefined};

/** Screens that show news share one of these, so that nothing is read twice. */
export type Inbox = {
	readonly warnings: Watchable<readonly string[]>;
	readonly unread: Store<{readonly greeting: string | undefined; readonly from: number}>;
};

export function createInbox(
	greeting?: string,
	warnings: Watchable<readonly string[]> = createStore([]),
): Inbox {
	return {warnings, unread: createStore({greeting, from: 0})};
}

export function useNews({warnings, unread}: Inbox): News {
	const {greeting, from} = useWatched(unread);
	const warning = useWatched(warnings)[from];
	useEveryKey(() => {
		if (greeting || warning) unread.setState({greeting: undefined, from: from + (warning ? 1 : 0)});
	});
	return {greeting, warning};
}
