import {useMemo, useState} from 'react';
import type {History, PastGame} from '../../../match/history.js';
import {withAids} from '../../../match/match.js';
import {gamesAtOnce, newestOf, readAll} from '../../../match/read-history.js';
import {type Task, useTask} from '../../kit/use-task.js';

type Games = Pick<History, 'countHint'> & {
	readonly games: readonly PastGame[];
	readonly isWhole: boolean;
};

/** The newest games come at once, and the rest while the keys work. */
export function useGames(history: History): Games {
	const [newest] = useState(() => newestOf(history.pastGames(), gamesAtOnce));
	const [hinted, setHinted] = useState<readonly string[]>([]);
	const readRest = useMemo((): Task<PastGame[]> | undefined => {
		if (newest.length < gamesAtOnce) return undefined;
		return (signal, report) => readAll(history.pastGames(), signal).then(report);
	}, [history, newest]);
	const all = useTask(readRest).value;
	const games = useMemo(
		() =>
			(all ?? newest).map(game => (hinted.includes(game.id) ? withAids(game, ['hints']) : game)),
		[all, newest, hinted],
	);

	function countHint(game: PastGame): void {
		history.countHint(game);
		setHinted([...hinted, game.id]);
	}

	return {games, isWhole: !readRest || all !== undefined, countHint};
}
