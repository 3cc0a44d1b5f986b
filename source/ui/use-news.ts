import {useState} from 'react';
import {createStore, type Watchable} from '../match/store.js';
import {useWatched} from './runtime/view.js';
import {useKeys} from './use-keys.js';

/** Messages from outside the game. Each shows until the next key. */
export type News = {readonly greeting: string | undefined; readonly warning: string | undefined};

const none: Watchable<readonly string[]> = createStore([]);

export function useNews(
	greeting: string | undefined,
	warnings: Watchable<readonly string[]> = none,
	isShown: boolean = true,
): News {
	const [seen, setSeen] = useState({greeting: false, warnings: 0});
	const news = {
		greeting: seen.greeting ? undefined : greeting,
		warning: useWatched(warnings)[seen.warnings],
	};
	useKeys(() => {
		if (!isShown || !(news.greeting || news.warning)) return;
		setSeen({greeting: true, warnings: seen.warnings + (news.warning ? 1 : 0)});
	});
	return news;
}
