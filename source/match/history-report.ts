// A history as text for people, and as JSON for scripts.

import {formatMoves, formatRecord} from '../notation/moves.js';
import {rulesAsJson} from '../notation/rules-name.js';
import {colourNames} from '../rules/players.js';
import {tabulate} from '../text/columns.js';
import {formatDate} from '../text/time-zones.js';
import {outcomeOf} from './ending.js';
import {
	describeLevel,
	describeOpponent,
	describeResult,
	describeTally,
	type LevelRecord,
	type PastGame,
	recordsOf,
} from './history.js';
import {scoreOf} from './match.js';
import {briefScore} from './summary.js';

function formatGames(games: readonly PastGame[], timeZone?: string): string {
	return tabulate(
		[
			timeZone ? `Date (${timeZone})` : 'Date',
			'Opponent',
			'Result',
			'Score',
			'Length',
			'First',
			'Aids',
			'Moves',
		],
		games.map(past => [
			formatDate(past.playedAt, timeZone),
			describeOpponent(past),
			describeResult(past),
			briefScore(past),
			String(past.game.moves.length),
			colourNames[past.game.first],
			past.aids.join(',') || '-',
			formatRecord(past.game),
		]),
	);
}

function formatRecords(records: readonly LevelRecord[]): string {
	const table = tabulate(
		['Level', 'No help', 'With hints, undo, extra help or a set-up board'],
		records.map(record => [
			describeLevel(record),
			...[record.unaided, record.aided].map(describeTally),
		]),
	);
	return `Your record (won-drawn-lost)\n${table}`;
}

export function historyAsText(games: readonly PastGame[], timeZone?: string): string {
	const records = recordsOf(games);
	return formatGames(games, timeZone) + (records.length > 0 ? `\n${formatRecords(records)}` : '');
}

export function historyAsJson(games: readonly PastGame[]): string {
	const listed = games.map(past => ({
		playedAt: past.playedAt.toISOString(),
		seats: past.seats,
		...rulesAsJson(past.game.rules),
		first: past.game.first,
		result: outcomeOf(past),
		length: past.game.moves.length,
		moves: formatMoves(past.game.moves),
		aids: past.aids,
		names: past.names,
		firstTo: past.firstTo,
		score: scoreOf(past),
		setUp: past.setUp,
	}));
	const records = recordsOf(games).map(({rules, ...record}) => ({
		...rulesAsJson(rules),
		...record,
	}));
	return `${JSON.stringify({games: listed, records})}\n`;
}
