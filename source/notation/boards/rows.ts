// One line of a drawn board, cut into its cells.
import {columnCount} from '../../rules/board.js';
import {isSymbol} from './symbols.js';

export type Row = readonly string[];

const bars: RegExp = /[|│┃║]/;
const padding: RegExp = /[\s,;|│┃║[\](){}"'`:]/g;
const longestRow: number = 200;
const rowLabels: RegExp = /^(?:654321|543210|123456|012345|abcdef|fedcba)$/i;

/** Between bars, commas or tabs, a cell may be blank. Outside the bars, a blank is no cell. */
function splitAtDividers(text: string): Row | undefined {
	const fieldsAt = (divider: RegExp, line: string = text): string[] =>
		line.split(divider).map(field => field.replace(padding, ''));
	const inBars = text.replace(/^\s*[|│┃║]|[|│┃║]\s*$/g, '');
	return [
		fieldsAt(bars, inBars),
		fieldsAt(/\t/),
		fieldsAt(/;/),
		fieldsAt(/,/, text.replace(/\],\s*$/, '')),
		fieldsAt(/\] ?\[|\) ?\(|(?<=\w) ?[[(]/),
	].find(fields => fields.length >= columnCount && fields.every(field => field.length <= 2));
}

/** With a bar at each side and none between, spaces are holes, and only their place tells. */
function splitByPlace(text: string): Row | undefined {
	const [before = '', inside = '', after, ...more] = text.split(bars);
	if (after === undefined || more.length > 0) return undefined;
	const characters = [...inside];
	const step = characters.length === columnCount ? 1 : 2;
	const start = characters.length === 2 * columnCount + 1 ? 1 : 0;
	const cells = characters.filter((_, at) => at % step === start).map(cell => cell.trim());
	if (cells.length !== columnCount || cells.join('') !== inside.replaceAll(' ', ''))
		return undefined;
	return [...splitSymbols(before), ...cells, ...splitSymbols(after)];
}

function splitSymbols(text: string): Row {
	const isSigned = /^[\s\d,[\]-]*$/.test(text) && text.includes(' ') && /\d.*\d/.test(text);
	return text.replace(padding, '').match(isSigned ? /-1|./gu : /./gu) ?? [];
}

/** The line's cells, with whatever labels stand at its ends. */
export function rowOfText(text: string): Row {
	if (text.length > longestRow) return [];
	return splitAtDividers(text) ?? splitByPlace(text) ?? splitSymbols(text);
}

/** A row with one slip in it is still a row, so that the slip is named. */
export function isRow(row: Row): boolean {
	const inner = row.slice(1, -1);
	const strangers = inner.filter(field => !isSymbol(field));
	if (inner.length < 4 || inner.length > 10 || strangers.length > 1) return false;
	return strangers.length === 0 || !/\p{L}{4}|\d/u.test(inner.map(field => field || ' ').join(''));
}

export function isColumnLabels(text: string): boolean {
	return /^(?:1234567|0123456|abcdefg)$/i.test(text.replace(/[^\p{L}\p{N}]/gu, ''));
}

/** Takes row labels, and a frame of symbols, off the sides of rows that are too wide. */
export function withoutMargins(rows: readonly Row[]): readonly Row[] {
	const side = (end: number): string => rows.map(row => row.at(end)).join('');
	const cut = (start: number, end?: number): readonly Row[] =>
		withoutMargins(rows.map(row => row.slice(start, end)));
	if (rowLabels.test(side(0))) return cut(1);
	if (rowLabels.test(side(-1))) return cut(0, -1);

	// A frame's symbol is used nowhere else, unlike the holes at the edge of a wider board.
	const frame = rows[0]?.[0];
	const isFramed = (row: Row): boolean =>
		row.length === columnCount + 2 &&
		row[0] === frame &&
		row.indexOf(frame ?? '', 1) === columnCount + 1;
	return rows.every(isFramed) ? cut(1, -1) : rows;
}
