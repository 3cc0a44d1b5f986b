import {characterWidth} from '../text/width.js';
import {applyCodes, plainStyle, restyle, type Style} from './style.js';

/** One place on the screen. The second half of a wide character has an empty glyph. */
export type Cell = {readonly glyph: string; readonly style: Style};

export const blankCell: Cell = {glyph: ' ', style: plainStyle};

// biome-ignore lint/suspicious/noControlCharactersInRegex: a style begins with Escape.
const styleSequence: RegExp = /\u001b\[([\d;]*)m/;

function isControl(character: string): boolean {
	return character < ' ' || (character >= '\u007f' && character <= '\u009f');
}

/** Every screen shares one cell for each common character in each style. */
const sharedCells = new WeakMap<Style, Map<string, Cell>>();
const mostShared: number = 256;

function cellOf(glyph: string, style: Style): Cell {
	// Of a space, only the background shows; forgetting the rest saves redrawing it.
	const isBlank = glyph === ' ' && !style.inverse;
	return {glyph, style: isBlank ? applyCodes(plainStyle, style.background) : style};
}

function append(cells: Cell[], text: string, style: Style): void {
	const shared = sharedCells.get(style) ?? new Map<string, Cell>();
	if (shared.size === 0) sharedCells.set(style, shared);
	for (const glyph of text) {
		const known = shared.get(glyph);
		if (known) {
			cells.push(known);
			continue;
		}

		if (isControl(glyph)) continue;
		const width = characterWidth(glyph);
		if (width === 0) {
			const index = cells.findLastIndex(cell => cell.glyph !== '');
			const base = cells[index];
			if (base) cells[index] = {...base, glyph: base.glyph + glyph};
			continue;
		}

		const cell = cellOf(glyph, style);
		cells.push(cell);
		if (width === 2) cells.push({glyph: '', style});
		else if (shared.size < mostShared) shared.set(glyph, cell);
	}
}

/** Styles are the only sequences that survive, so nothing in a frame can steer the terminal. */
export function parseCells(line: string): Cell[] {
	const cells: Cell[] = [];
	let style: Style = plainStyle;
	for (const [index, part] of line.split(styleSequence).entries()) {
		if (index % 2 === 1) style = applyCodes(style, part);
		else if (part !== '') append(cells, part, style);
	}

	return cells;
}

/** A wide character that is cut in two becomes a space. */
export function sliceCells(cells: readonly Cell[], from: number, to: number): Cell[] {
	return cells.slice(from, to).map((cell, index) => {
		const isCut =
			(index === 0 && cell.glyph === '') || (from + index === to - 1 && cells[to]?.glyph === '');
		return isCut ? blankCell : cell;
	});
}

export function formatCells(cells: readonly Cell[]): string {
	let style: Style = plainStyle;
	let line: string = '';
	for (const cell of cells) {
		line += restyle(style, cell.style) + cell.glyph;
		style = cell.style;
	}

	return line + restyle(style, plainStyle);
}
