import {accept, refuse} from '../../rules/result.js';
import {count} from '../../text/words.js';
import {leagueRowsIn} from '../database/league-rows.js';
import {peopleRowsIn} from '../database/people-rows.js';
import type {Tables} from '../database/tables.js';
import {fixturesFor, gamesAtOnce} from '../leagues/league.js';
import {tableAsText} from '../leagues/report.js';
import {viewOf} from '../leagues/view.js';
import type {Named} from '../people/guest.js';
import {findPerson} from './people.js';
import type {Done, Task} from './task.js';

export function startLeague(
	tables: Tables,
	{title, names, rules}: Task & {kind: 'league-start'},
): Done {
	const rows = leagueRowsIn(tables);
	const [last] = rows.all();
	if (last && !last.endedAt)
		return refuse(`${last.title} is still running. connect-four admin league end closes it early.`);
	const players: Named[] = [];
	for (const typed of names) {
		const person = findPerson(peopleRowsIn(tables), typed);
		if (!person.ok)
			return refuse(`${person.reason} A player must have connected once, with a key.`);
		const {id, name} = person.value;
		if (players.some(player => player.id === id)) return refuse(`${name} is named twice.`);
		players.push({id, name});
	}

	const id = String(Number(last?.id ?? 0) + 1);
	rows.write({id, title, rules, players, absent: [], startedAt: new Date().toISOString()});
	return accept({
		text: [
			`Started ${title}: ${count(players.length, 'player')} and ${count(fixturesFor(players).length, 'game')}.`,
			`Tell them now. Each has up to ${gamesAtOnce} games waiting in the lobby, and three days for each move.`,
		].join('\n'),
	});
}

export function endLeague(tables: Tables): Done {
	const rows = leagueRowsIn(tables);
	const [last] = rows.all();
	if (!last || last.endedAt) return refuse('No league is running.');
	const ended = {...last, endedAt: new Date().toISOString()};
	rows.write(ended);
	const table = tableAsText(viewOf(ended, rows.fixturesOf(ended), name => name));
	return accept({text: `${table}Games that have begun can be finished, but no longer count.`});
}
