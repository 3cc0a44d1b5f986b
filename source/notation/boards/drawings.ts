// Finds the boards in a text, whatever their size: drawn, printed as arrays, or on one line.

import {cellCountOf, gridOf, rowOf as heightOf, rowsOf, type Size} from '../../rules/board.js';
import {sideRange, standardRules} from '../../rules/rules.js';
import {groupsOf} from '../tokens.js';
import {blankOut, type Drawing, lineAt, type Taken} from '../written.js';
import {cellsOf, isAllSymbols, rowOf, smallest, strangeRowOf, withoutNote} from './rows.js';
import {isDisc, isSymbol} from './symbols.js';

const slashed: RegExp = /(?<![^\s"'=:])(?:[^\s/"'=:]{4,24}\/){3,}[^\s/"']+/g;
const wholeLine: RegExp = /^.{19,400}$/gm;
const array: RegExp = /\[(?:(?:\s*\[[^[\]]*\],?){4,}\s*|[^[\]]{30,})\]/g;
const caption: RegExp = /^[^\p{L}\d]*(?:(?:Draw, )?\w+ (?:to (?:move|play)|won|began)\W*)?$/u;

/** Whether labels count up or down, in digits or letters. */
function isCounting(labels: string): boolean {
	const runs = ['0123456789', '123456789101112', 'abcdefghijkl'];
	const orders = [labels, [...labels].reverse().join('')].map(each => each.toLowerCase());
	return labels.length >= smallest && runs.some(run => orders.some(each => run.startsWith(each)));
}

/** A board that is not set out in lines. Its groups, or a known format, tell how its cells run. */
function flatRows(text: string, size?: Size): (readonly string[])[] | undefined {
	const nested = text.match(/(?<=\[)[^[\]]*(?=\])/g) ?? [];
	const groups = text.includes('/') ? text.split('/') : text.match(/[^\s|,;"'[\]]+/g);
	const grid = (nested.length > 1 ? nested : (groups ?? [])).map(cellsOf);
	if (grid.length >= smallest && grid.every(isAllSymbols)) return grid;

	const cells = cellsOf(text.replace(/\W(?:win|loss|draw)\W*$/, ''));
	if (!size || cells.length !== cellCountOf(size)) return undefined;
	const {columns, rows} = size;
	// UCI runs up each column, and Kaggle along each row.
	if (/^[xob]+$/.test(cells.join('')) && text.includes(','))
		return gridOf(size).map(row => row.map((cell, at) => cells[at * rows + heightOf(cell)] ?? ''));
	if (!/^[-012]+$/.test(cells.join(''))) return undefined;
	return rowsOf(size).map(row => cells.slice(row * columns).slice(0, columns));
}

/** Takes row labels, and a frame of symbols, off the sides. */
function withoutMargins(drawing: Drawing): Drawing {
	const side = (end: number): string => drawing.map(({cells}) => cells.at(end)).join('');
	const cut = (start: number, end?: number): Drawing =>
		withoutMargins(drawing.map(({line, cells}) => ({line, cells: cells.slice(start, end)})));
	if (isCounting(side(0))) return cut(1);
	if (isCounting(side(-1))) return cut(0, -1);
	// A frame's symbol is used nowhere else, unlike the holes at the edge of a wider board.
	const frame = drawing[0]?.cells[0] ?? '';
	const isFramed = drawing.every(
		({cells}) => cells[0] === frame && cells.indexOf(frame, 1) === cells.length - 1,
	);
	const mayBeFrame = !isSymbol(frame) || /^[*#+🟦⬛]$/u.test(frame);
	return isFramed && mayBeFrame ? cut(1, -1) : drawing;
}

/** `-------` at the top or bottom is a row where holes are dashes, and a frame where they are not. */
function withoutFrame(drawing: Drawing): Drawing {
	return drawing.filter(({cells}, at) => {
		const inner = at === 0 ? drawing[1] : at === drawing.length - 1 && drawing[at - 1];
		const symbol = /^([-_*#+🟦⬛])\1+$/u.exec(cells.join(''))?.[1];
		if (!inner || !symbol) return true;
		const isAlike =
			inner.cells.length === cells.length && inner.cells.slice(1, -1).includes(symbol);
		return isAlike && (at === 0 || !inner.cells.some(isDisc));
	});
}

/** A few rows of dots may be an ornament, of commas a spreadsheet's margin, and of digits moves. */
function isMeantAsBoard(drawing: Drawing): boolean {
	const insides = drawing.map(({cells}) => cells.slice(1, -1));
	const isDrawn = insides.some(
		cells => isAllSymbols(cells) && cells.some(isDisc) && !/\d/.test(cells.join('')),
	);
	const fewest = insides.every(cells => cells.some(Boolean)) ? smallest : standardRules.rows;
	return isDrawn || drawing.length >= fewest;
}

export function isColumnLabels(line: string, width: number): boolean {
	const labels =
		line.length > 200 ? '' : (withoutNote(line) || line).replace(/[^\p{L}\p{N}]/gu, '');
	return labels.length === width && /^[01a]/i.test(labels) && isCounting(labels);
}

/** No list of moves has so many of one symbol for a hole in a line. */
function hasHoles({cells}: Drawing[number]): boolean {
	const holes = cells.filter(cell => isSymbol(cell) && !isDisc(cell));
	return holes.filter(hole => hole === holes[0]).length >= smallest;
}

export function takeDrawings(text: string, size?: Size): Taken<Drawing> {
	const taken: Drawing[] = [];
	const takeFlat = (part: string, index: number, whole: string): string => {
		const grid = flatRows(part.replace(/^\w+ ?[:=]/, '').replace(/\s+/g, ' '), size);
		const line = grid ? lineAt(whole, index) : 0;
		if (grid) taken.push(grid.map(cells => ({line, cells})));
		return grid ? blankOut(part) : part;
	};

	const lines = [array, slashed, wholeLine]
		.reduce((rest, flat) => rest.replace(flat, takeFlat), text)
		.split('\n');
	const found: Drawing[number][] = [];
	for (const [at, line] of lines.entries()) {
		const [above, known] = [found.at(-1), rowOf(line)];
		const isUnder = above && above.line >= at - 1 && found.slice(-sideRange.most).some(hasHoles);
		const cells = isUnder && known.length === 0 ? strangeRowOf(line, above.cells.length) : known;
		if (cells.length > 0) found.push({line: at + 1, cells});
	}

	// A rule or a blank line may come between the rows, so long as one comes between most.
	const isSpaced =
		found.filter(({line}, at) => found[at + 1]?.line === line + 2).length > found.length / 2;
	for (const group of groupsOf(found, (row, above) => row.line > above.line + (isSpaced ? 2 : 1))) {
		if (!isMeantAsBoard(withoutFrame(group))) continue;
		taken.push(withoutMargins(withoutFrame(group)));
		for (const {line} of group) lines[line - 1] = '';
	}

	const width = taken[0]?.[0]?.cells.length;
	return {
		taken,
		rest: lines.map(line => (width && isColumnLabels(line, width) ? '' : line)).join('\n'),
	};
}

/** Only a frame, labels or a caption such as ours may come after its rows. */
export function endsWithDrawing(text: string, size: Size): boolean {
	const {taken, rest} = takeDrawings(text, size);
	const line = taken.at(-1)?.[0]?.line;
	return (
		line !== undefined &&
		caption.test(
			rest
				.split('\n')
				.slice(line - 1)
				.join(' '),
		)
	);
}
