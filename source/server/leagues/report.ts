// What `league` prints.
import {nameIfOther, rulesAsJson} from '../../notation/rules-name.js';
import {describeLeagueGame, describeProgress, type LeagueView} from '../../protocol/league.js';
import {tabulate} from '../../text/columns.js';

export function tableAsText(league: LeagueView): string {
	const board = nameIfOther(league.rules);
	const rows = league.table.map(({place, name, played, won, drawn, lost, points}) =>
		[place, name, played, won, drawn, lost, points].map(String),
	);
	const heading = `${league.title}${board ? ` (${board})` : ''}: ${describeProgress(league)}`;
	return `${heading}\n${tabulate(['Place', 'Name', 'Played', 'Won', 'Drawn', 'Lost', 'Points'], rows)}`;
}

/** The newest with its results, and then the earlier tables. */
export function leaguesAsText([newest, ...past]: readonly LeagueView[]): string {
	if (!newest) return 'There is no league here. The host can start one.\n';
	const results = newest.games.map(game => `${describeLeagueGame(game)}\n`).join('');
	return [
		tableAsText(newest),
		results && `Results, the latest first\n${results}`,
		...past.map(tableAsText),
	]
		.filter(Boolean)
		.join('\n');
}

export function leaguesAsJson(views: readonly LeagueView[]): string {
	const leagues = views.map(({title, rules, startedAt, endedAt = null, table, games}) => ({
		title,
		...rulesAsJson(rules),
		...{startedAt, endedAt, table, games},
	}));
	return `${JSON.stringify({leagues})}\n`;
}
