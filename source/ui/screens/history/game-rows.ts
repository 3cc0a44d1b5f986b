import {describeOpponent, describeResult, type PastGame} from '../../../match/history.js';
import {briefScore} from '../../../match/summary.js';
import {formatSize, nameIfOther} from '../../../notation/rules-name.js';
import {padEnd, shorten} from '../../../text/fit.js';
import {formatDate} from '../../../text/time-zones.js';
import {widthOf} from '../../../text/width.js';

type Field = 'time' | 'day' | 'who' | 'board' | 'size' | 'result' | 'score';

/** The fullest first. A narrow list leaves a field out, rather than cut one short. */
const layouts: readonly (readonly Field[])[] = [
	['time', 'who', 'board', 'result', 'score'],
	['day', 'who', 'board', 'result', 'score'],
	['day', 'who', 'board', 'result'],
	['who', 'board', 'result'],
	['who', 'size', 'result'],
	['day', 'board', 'result'],
	['day', 'size', 'result'],
	['size', 'result'],
	['result'],
];

const gap: string = '  ';

function fieldsOf(game: PastGame, timeZone: string | undefined): Record<Field, string> {
	const time = formatDate(game.playedAt, timeZone);
	const {rules} = game.game;
	const board = nameIfOther(rules) ?? '';
	return {
		time,
		day: time.slice(5, 10),
		who: describeOpponent(game),
		board,
		size: board && formatSize(rules),
		result: describeResult(game),
		score: briefScore(game),
	};
}

/** A row for each game, in columns: when, who, the board, the result and the match's score. */
export function gameRows(games: readonly PastGame[], width: number, timeZone?: string): string[] {
	const rows = games.map(game => fieldsOf(game, timeZone));
	for (const fields of layouts) {
		const columns = fields
			.map(field => ({field, widest: Math.max(...rows.map(row => widthOf(row[field])))}))
			.filter(({widest}) => widest > 0);
		const lines = rows.map(row =>
			columns.map(({field, widest}) => padEnd(row[field], widest)).join(gap),
		);
		if (widthOf(lines[0] ?? '') <= width) return lines;
	}

	return rows.map(({result}) => shorten(result, width));
}
