import {blankCell, type Cell, parseCells} from './cells.js';

/** Cells side by side, from a column. */
export type Span = {readonly from: number; readonly cells: readonly Cell[]};

/** Spans from left to right, none over another. What lies between them is blank. */
export type Row = readonly Span[];

export type Frame = readonly Row[];

/** Most lines were in the last frame, or are on somebody else's screen. */
const parsedLines = new Map<string, readonly Cell[]>();
const mostLines: number = 4000;

/** A line that was seen lately gives the very same cells, so comparing them costs nothing. */
export function cellsOfLine(line: string): readonly Cell[] {
	const known = parsedLines.get(line);
	if (known) return known;
	if (parsedLines.size >= mostLines) parsedLines.clear();
	const cells = parseCells(line);
	parsedLines.set(line, cells);
	return cells;
}

export function parseFrame(text: string): Frame {
	return text.split('\n').map(line => [{from: 0, cells: cellsOfLine(line)}]);
}

export function cellsOfRow(row: Row): Cell[] {
	const all: Cell[] = [];
	for (const {from, cells} of row) {
		while (all.length < from) all.push(blankCell);
		for (const cell of cells) all.push(cell);
	}

	return all;
}

/** False does not mean that they look different. */
export function isSameRow(a: Row, b: Row): boolean {
	return (
		a.length === b.length &&
		a.every(({from, cells}, index) => cells === b[index]?.cells && from === b[index].from)
	);
}
