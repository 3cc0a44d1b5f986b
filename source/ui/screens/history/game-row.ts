import {describeOpponent, describeResult, type PastGame} from '../../../match/history.js';
import {humansOf} from '../../../match/match.js';
import {briefScore} from '../../../match/summary.js';
import {formatSize, nameIfOther} from '../../../notation/rules-name.js';
import {cut, padEnd, shorten} from '../../../text/fit.js';
import {formatDate} from '../../../text/time-zones.js';

const fitted = (text: string, width: number): string => padEnd(shorten(text, width), width);

/** A game in one row: when, who, the result and the match's score. */
export function gameRow(game: PastGame, width: number, timeZone?: string): string {
	const date = formatDate(game.playedAt, timeZone);
	const {rules} = game.game;
	const opponent =
		humansOf(game.seats).length === 0 && width < 44 ? 'watched' : describeOpponent(game);
	const who = nameIfOther(rules) ? `${formatSize(rules)} ${opponent}` : opponent;
	const result = describeResult(game);
	if (width < 30) {
		const short = result.replace(/^You | won$/, '').replace('Unfinished', 'open');
		return `${date.slice(5, 10)} ${fitted(who, width - 11)} ${cut(short, 4)}`;
	}

	const when = width >= 60 ? `${date} ` : date.slice(5, 10);
	const resultWidth = width >= 40 ? 12 : 10;
	const whoWidth = width - when.length - resultWidth - 8;
	return `${when} ${fitted(who, whoWidth)} ${fitted(result, resultWidth)} ${briefScore(game)}`;
}
