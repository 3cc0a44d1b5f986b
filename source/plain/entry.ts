import {columnCount, isColumn} from '../rules/board.js';
import {accept, type Result, refuse} from '../rules/result.js';
import {tooLong} from '../text/lines.js';
import {quote} from '../text/printable.js';
import type {Word} from './dialogue.js';

const keywords = ['hint', 'why', 'undo', 'redo', 'help', 'quit'] as const;

/** A column, counted from 0, or a keyword. */
export type Entry = number | (typeof keywords)[number];

const cure: string = `Type a number from 0 to ${columnCount - 1}.`;

export const help: string = [
	`Get four in a row, column or diagonal. ${cure}`,
	'Or type hint, why, undo, redo or quit.',
].join('\n');

export function readEntry(word: Word): Result<Entry, string> {
	if (word === tooLong) return refuse(`That line is too long: it is over 4 KB. ${cure}`);
	const text = word.normalize('NFKC').toLowerCase();
	const keyword = keywords.find(name => name === text);
	if (keyword) return accept(keyword);

	if (/^[+-]?\d+$/.test(text)) {
		const column = Number(text);
		if (isColumn(column)) return accept(Math.abs(column));
		return refuse(`Column ${quote(word).slice(1, -1)} is off the board. ${cure}`);
	}

	const isFraction = /^[+-]?\d*[.,/\u2044]\d+$/.test(text);
	return refuse(`${quote(word)} is not a ${isFraction ? 'whole ' : ''}number. ${cure}`);
}
