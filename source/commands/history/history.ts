import {outcomeOf} from '../../match/ending.js';
import {
	describeDate,
	describeOpponent,
	describeResult,
	describeTally,
	type LevelRecord,
	type PastGame,
	recordsOf,
} from '../../match/history.js';
import {scoreOf} from '../../match/match.js';
import {briefScore} from '../../match/summary.js';
import {formatMoves} from '../../notation/moves.js';
import {colourNames} from '../../rules/players.js';
import {padEnd} from '../../text/fit.js';
import {widthOf} from '../../text/width.js';
import {exitCodes, print} from '../process/output.js';
import {openStorage, reportNotices} from '../process/storage.js';

type Fields = readonly string[];

function tabulate(header: Fields, rows: readonly Fields[]): string {
	const widths = header.map((title, index) =>
		rows.reduce((widest, row) => Math.max(widest, widthOf(row[index] ?? '')), title.length),
	);
	const formatRow = (row: Fields): string =>
		row.map((cell, index) => padEnd(cell, widths[index] ?? 0)).join('  ');
	return [header, ...rows].map(row => `${formatRow(row).trimEnd()}\n`).join('');
}

function formatGames(games: readonly PastGame[]): string {
	return tabulate(
		['Date', 'Opponent', 'Result', 'Score', 'Length', 'First', 'Aids', 'Moves'],
		games.map(past => [
			describeDate(past.playedAt),
			describeOpponent(past),
			describeResult(past),
			briefScore(past),
			String(past.game.moves.length),
			colourNames[past.game.first],
			past.aids.join(',') || '-',
			formatMoves(past.game.moves),
		]),
	);
}

function formatRecords(records: readonly LevelRecord[]): string {
	const table = tabulate(
		['Level', 'Unaided', 'With hints, undo or a set position'],
		records.map(({level, unaided, aided}) => [level, describeTally(unaided), describeTally(aided)]),
	);
	return `Your record (won-drawn-lost)\n${table}`;
}

function asText(games: readonly PastGame[]): string {
	if (games.length === 0) return 'No games yet. Run connect-four to play one.\n';
	const records = recordsOf(games);
	return formatGames(games) + (records.length > 0 ? `\n${formatRecords(records)}` : '');
}

function asJson(games: readonly PastGame[]): string {
	const listed = games.map(past => ({
		playedAt: past.playedAt.toISOString(),
		seats: past.seats,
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
	return `${JSON.stringify({games: listed, records: recordsOf(games)})}\n`;
}

/** Prints the saved games, newest first, and the record against each level. */
export async function history({json}: {readonly json: boolean}): Promise<number> {
	const storage = openStorage();
	const games = [...storage.pastGames()];
	reportNotices(storage);
	await print(json ? asJson(games) : asText(games));
	return exitCodes.done;
}
