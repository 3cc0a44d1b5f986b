// Digits set out in rows with no header, where one column may not be moves at all.
import {rowCount} from '../../rules/board.js';
import type {Fault} from '../written.js';
import {isDigits, type Word} from './words.js';

export type Rows = readonly (readonly Word[])[];

const widestRow: number = 4;

export function rowsOf(
	words: readonly Word[],
	startsRow: (word: Word, previous: Word) => boolean,
): Rows {
	const rows: Word[][] = [];
	for (const [index, word] of words.entries()) {
		const previous = words[index - 1];
		if (!previous || startsRow(word, previous)) rows.push([]);
		rows.at(-1)?.push(word);
	}

	return rows;
}

function counts(values: readonly number[]): boolean {
	return [0, 1].some(start => values.every((value, at) => value === start + at));
}

function alternates(values: readonly number[]): boolean {
	const [first = 0, second = 0] = values;
	return (
		first + second === 3 &&
		first * second === 2 &&
		values.every((value, at) => value === values[at % 2])
	);
}

/** Whether each value is the row where a disc in its column lands, counted from either end. */
function areLandings(values: readonly number[], columns: readonly number[]): boolean {
	const heights = columns.map(
		(column, at) => columns.slice(0, at).filter(each => each === column).length,
	);
	return [0, 1].some(
		base =>
			values.every((value, at) => value - base === heights[at]) ||
			values.every((value, at) => rowCount - 1 - (value - base) === heights[at]),
	);
}

function otherMeaning(rows: Rows, isOnLines: boolean): string | undefined {
	const table = rows.map(row => row.map(({text}) => Number(text)));
	const [top = []] = table;
	if (table.length < 2 || top.length < 2) return undefined;
	if (isOnLines && top.length > 2 && counts(top)) return 'the first line could be move numbers';
	if (top.length > widestRow) return undefined;

	const full = table.filter(row => row.length > 1).slice(0, 50);
	const columns = top.map((_, at) => full.flatMap(row => row[at] ?? []));
	const [left = [], right = []] = columns;
	const isLong = (values: readonly number[]): boolean => values.length > 2;
	if ((isOnLines && left.length > 1 && counts(left)) || columns.filter(isLong).some(counts)) {
		return 'one column could be move numbers';
	}

	if (columns.filter(isLong).some(alternates)) return 'one column could be the players';
	const isPairs =
		table.every(row => row.length === 2) && (isLong(left) || rows[0]?.[0]?.before.includes('('));
	return isPairs && (areLandings(right, left) || areLandings(left, right))
		? 'each pair could be a column and its row'
		: undefined;
}

export function columnOfOthers(words: readonly Word[], lines: Rows): Fault | undefined {
	if (!words.every(isDigits)) return undefined;
	const isOnLines = lines.length > 1;
	// On one line, a change of separator starts a row: `4,1 4,2`.
	const rows = isOnLines ? lines : rowsOf(words, word => word.before !== words[1]?.before);
	const meaning = otherMeaning(rows, isOnLines);
	const cure = 'add a header such as "move,red,yellow", or give the moves alone, as 4453';
	return meaning === undefined ? undefined : {line: words[0]?.line, message: `${meaning}; ${cure}`};
}
