import {gamesIn} from '../../match/history.js';
import type {LeagueView} from '../../protocol/league.js';
import type {Fixture, League} from './league.js';
import {tableOf} from './table.js';

/** `shown` hides the name of someone who has been removed. */
export function viewOf(
	league: League,
	fixtures: readonly Fixture[],
	shown: (name: string) => string,
): LeagueView {
	const {title, rules, players, startedAt, endedAt} = league;
	const names = new Map(players.map(({id, name}) => [id, shown(name)]));
	const nameOf = (id: string): string => names.get(id) ?? '';
	const games = fixtures.flatMap(({red, yellow, result}) => {
		if (!result) return [];
		const {outcome, ...rest} = result;
		return {red: nameOf(red), yellow: nameOf(yellow), result: outcome, ...rest};
	});
	return {
		...{title, rules, startedAt, endedAt},
		table: tableOf([...names.keys()], fixtures).map(({id, place, points, ...tally}) => ({
			place,
			name: nameOf(id),
			played: gamesIn(tally),
			...tally,
			points,
		})),
		games: games.sort((a, b) => b.playedAt.localeCompare(a.playedAt)),
		gamesInAll: fixtures.length,
	};
}
