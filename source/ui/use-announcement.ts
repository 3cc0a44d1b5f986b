import {useState} from 'react';
import {createStore, type Watchable} from '../match/store.js';
import {useKeys} from './use-keys.js';
import {useWatched} from './view.js';

const none: Watchable<readonly string[]> = createStore([]);

/** The oldest message that has not been shown. The next key moves on from it. */
export function useAnnouncement(
	greeting: string | undefined,
	notices: Watchable<readonly string[]> = none,
	isShown: boolean = true,
): string | undefined {
	const [seen, setSeen] = useState<readonly string[]>([]);
	const messages = [...useWatched(notices), ...(greeting ? [greeting] : [])];
	const current = messages.find(message => !seen.includes(message));
	useKeys(() => {
		// A greeting that waited behind a warning is out of date once play has begun.
		if (current && isShown) setSeen([...seen, current, greeting ?? '']);
	});
	return current;
}
