// Boards drawn as six rows of seven, with or without a frame and labels.
import {columnCount, rowCount} from '../../rules/board.js';
import {accept, type Result} from '../../rules/result.js';
import {count} from '../../text/words.js';
import {isColumnLabels, isRow, type Row, rowOfText, withoutMargins} from '../boards/rows.js';
import {boardOfGrid, isDisc} from '../boards/symbols.js';
import {type Fault, type Found, faultAt, type TextLine, type WrittenBoard} from '../written.js';

type DrawnLine = TextLine & {
	readonly row: Row;
	readonly kind: 'row' | 'labels' | 'frame' | 'other';
};

const frameLine: RegExp = /^[\s\p{Pd}\u2500-\u259f+=_|:~^*#'`/\\▼▲↓v]*$/u;
const cure: string = `draw ${rowCount} rows of ${columnCount}`;

function kindOf(text: string, row: Row): DrawnLine['kind'] {
	if (isColumnLabels(text)) return 'labels';
	if (isRow(row) && !/[-=─]{9}|\+-+\+/.test(text)) return 'row';
	return frameLine.test(text) ? 'frame' : 'other';
}

/** Runs of lines that could each be part of a drawing. Labels above or below end a board. */
function drawingsIn(lines: readonly TextLine[]): DrawnLine[][] {
	const drawings: DrawnLine[][] = [[]];
	for (const {line, text} of lines) {
		const row = rowOfText(text);
		const kind = kindOf(text, row);
		if (kind === 'other') drawings.push([]);
		else drawings.at(-1)?.push({line, text, row, kind});
	}

	return drawings;
}

/** `-------` is a row where holes are dashes, and a frame where they are not. */
function rowsOf(drawing: readonly DrawnLine[]): DrawnLine[] {
	const rows = drawing.filter(({kind}) => kind === 'row');
	const isUniform = ({row}: DrawnLine): boolean => new Set(row).size === 1;
	const used = new Set(rows.filter(each => !isUniform(each)).flatMap(({row}) => row.slice(1, -1)));
	const isFrame = (each: DrawnLine): boolean =>
		isUniform(each) && /^[-_*#+🟦⬛]$/u.test(each.row[0] ?? '') && !used.has(each.row[0] ?? '');
	const inside = rows.filter(each => !isFrame(each));
	if (inside.length === 0) return rows;
	// The empty heading that a Markdown table must have.
	const isHeading = /-/.test(drawing[drawing.indexOf(inside[0] as DrawnLine) + 1]?.text ?? '');
	return inside.length === rowCount + 1 && isHeading && inside[0]?.row.join('') === ''
		? inside.slice(1)
		: inside;
}

/** Rows of dots alone may be an ornament, and rows of 1 and 2 alone may be moves. */
function isMeantAsBoard(rows: readonly DrawnLine[]): boolean {
	const isDrawn = ({row}: DrawnLine): boolean =>
		row.some(field => isDisc(field) && !/\d/.test(field)) && !row.every(isDisc);
	const isWide = ({row}: DrawnLine): boolean => row.length >= columnCount;
	if (rows.length === 1)
		return rows.some(
			each =>
				isDrawn(each) && isWide(each) && /^\W/.test(each.text) && !/\p{L}{5}/u.test(each.text),
		);
	return rows.length >= rowCount - 1 || rows.some(isDrawn);
}

function readBoard(drawn: readonly DrawnLine[]): Result<WrittenBoard, Fault> {
	const line = drawn[0]?.line ?? 1;
	if (drawn.length > rowCount && drawn.length % rowCount === 0) {
		return faultAt(drawn[rowCount]?.line, 'the text holds more than one board; give one at a time');
	}

	if (drawn.length !== rowCount) {
		return faultAt(line, `the board has ${count(drawn.length, 'row')}; ${cure}`);
	}

	const grid = withoutMargins(drawn.map(({row}) => row));
	const odd = grid.findIndex(row => row.length !== columnCount);
	return odd === -1
		? boardOfGrid(grid, line)
		: faultAt(drawn[odd]?.line, `this row has ${count(grid[odd]?.length ?? 0, 'cell')}; ${cure}`);
}

export function findDrawnBoards(lines: readonly TextLine[]): Result<Found, Fault> {
	const boards: WrittenBoard[] = [];
	const taken = new Set<number>();
	for (const drawing of drawingsIn(lines)) {
		const rows = rowsOf(drawing);
		if (!isMeantAsBoard(rows)) continue;
		const board = readBoard(rows);
		if (!board.ok) return board;
		boards.push(board.value);
		for (const {line} of drawing) taken.add(line);
	}

	return accept({boards, rest: lines.filter(({line}) => !taken.has(line))});
}
