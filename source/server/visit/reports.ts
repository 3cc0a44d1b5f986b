// `status` and `history`, for scripts and shell prompts.

import {historyAsJson, historyAsText} from '../../match/history-report.js';
import {turnOf} from '../../match/match.js';
import {readAll} from '../../match/read-history.js';
import {opponentOf} from '../../rules/players.js';
import type {Person} from '../database/people-rows.js';
import {namesIn} from '../people/labels.js';
import {canBeTaken, phaseOf, seatsIn, timeLeft} from '../rooms/room.js';
import type {HostServices} from '../services.js';
import {describeTimeLeft} from './countdown.js';
import {pastGamesOf} from './own-table.js';

/** Shells and tmux act on marks such as `$`, `%` and a backslash. A tag's `#` means nothing to them. */
function inert(name: string): string {
	return name.replace(/[^\p{L}\p{M}\p{N} ._#-]/gu, '_');
}

/** A line for each game in which it is their move, the most pressing first, and then for each challenge. */
export function statusOf(
	{rooms, leagues, label, clock}: HostServices,
	person: Person | undefined,
): string {
	const challenges = (person ? rooms.challenging(person.id) : [])
		.filter(canBeTaken)
		.map(room => `${inert(label(room.seats.red))} challenges you\n`);
	const waiting = (person ? rooms.of(person.id) : [])
		.filter(room => phaseOf(room) === 'playing')
		.flatMap(seatsIn)
		.filter(({room, colour, seat}) => seat.id === person?.id && turnOf(room.match) === colour)
		.map(({room, colour}) => ({
			name: namesIn(room, label)[opponentOf(colour)],
			left: room.turn && timeLeft(room.turn, clock.now()),
			league: leagues.counts(room) ? ', in the league' : '',
		}));
	return waiting
		.sort((a, b) => (a.left ?? Number.MAX_VALUE) - (b.left ?? Number.MAX_VALUE))
		.map(({name, left, league}) => {
			const time = left === undefined ? 'no clock' : `${describeTimeLeft(left)} left`;
			return `Your move against ${inert(name)}, ${time}${league}\n`;
		})
		.concat(challenges)
		.join('');
}

export async function historyOf(
	services: HostServices,
	person: Person | undefined,
	{json, timeZone}: {readonly json: boolean; readonly timeZone: string},
): Promise<string> {
	const games = person ? await readAll(pastGamesOf(services, person.id)) : [];
	if (json) return historyAsJson(games);
	const chosen = person && services.profileOf(person.id).settings().timeZone;
	return games.length > 0 ? historyAsText(games, chosen ?? timeZone) : 'No games yet.\n';
}
