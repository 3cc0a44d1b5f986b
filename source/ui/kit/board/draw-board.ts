import {columnsOf, gridOf, type Size} from '../../../rules/board.js';
import {formatCells, parseCells} from '../../../terminal/cells.js';
import {centre} from '../../../text/fit.js';
import {paint} from '../theme/paint.js';
import {muted, type Theme} from '../theme/theme.js';
import type {Drawing} from './drawings.js';
import {type BoardView, codeOf, hole, type Piece, piecesOf} from './pieces.js';
import {hasField, spriteOf} from './sprites.js';

type Trim = {readonly left: string; readonly between: string; readonly right: string};

/** What lies around the discs, or with `isBase` around the numbers. */
function trimOf(theme: Theme, {gap, margin}: Drawing, isBase: boolean): Trim {
	if (hasField(theme)) {
		const edge = paint(' '.repeat(margin), {on: theme.palette.board});
		return {left: edge, between: paint(' '.repeat(gap), {on: theme.palette.board}), right: edge};
	}

	const {side, left, base, right} = theme.glyphs.frame;
	const fill = isBase ? base : ' ';
	return {
		left: muted(theme, (isBase ? left : side).padEnd(margin, fill)),
		between: muted(theme, fill.repeat(gap)),
		right: muted(theme, (isBase ? right : side).padStart(margin, fill)),
	};
}

function drawNumber(theme: Theme, {discWidth}: Drawing, column: number, isChosen: boolean): string {
	const {palette, glyphs} = theme;
	const number = String(column + 1);
	if (hasField(theme)) {
		const tone = isChosen ? palette.chosenNumber : palette.number;
		return paint(centre(number, discWidth), {tone, on: palette.board, bold: isChosen});
	}

	const base = muted(theme, glyphs.frame.base.repeat((discWidth - 3) / 2));
	return base + paint(isChosen ? `[${number}]` : ` ${number} `, {bold: isChosen}) + base;
}

function assemble({left, between, right}: Trim, parts: readonly (string | undefined)[]): string {
	return left + parts.join(between) + right;
}

function drawDiscs(theme: Theme, drawing: Drawing, pieces: readonly Piece[]): string[] {
	const trim = trimOf(theme, drawing, false);
	const sprites = pieces.map(piece => spriteOf(theme, drawing, piece));
	return Array.from({length: drawing.discHeight}, (_, line) => {
		const parts = sprites.map(sprite => sprite[line]);
		// Merging neighbouring styles makes a line several times shorter.
		return formatCells(parseCells(assemble(trim, parts)));
	});
}

function drawBase(
	theme: Theme,
	drawing: Drawing,
	size: Size,
	chosen: number | undefined,
): string[] {
	const numbers = columnsOf(size).map(column =>
		drawNumber(theme, drawing, column, column === chosen),
	);
	return [assemble(trimOf(theme, drawing, true), numbers)];
}

type DrawnRows = Map<string, readonly string[]>;

/** Most rows are as they were in the last frame, or on somebody else's board. */
const drawnRows = new Map<Theme, Map<Drawing, DrawnRows>>();
const mostRows: number = 2000;

function rowsDrawnWith(theme: Theme, drawing: Drawing): DrawnRows {
	const ofTheme = drawnRows.get(theme) ?? new Map<Drawing, DrawnRows>();
	const known: DrawnRows = ofTheme.get(drawing) ?? new Map();
	if (known.size === 0) drawnRows.set(theme, ofTheme.set(drawing, known));
	if (known.size >= mostRows) known.clear();
	return known;
}

export function drawBoard(theme: Theme, drawing: Drawing, view: BoardView): string[] {
	const known = rowsDrawnWith(theme, drawing);
	const lines: string[] = [];
	function add(key: string, draw: () => string[]): void {
		if (!known.has(key)) known.set(key, draw());
		for (const line of known.get(key) ?? []) lines.push(line);
	}

	const {rules} = view.game;
	const pieces = piecesOf(view);
	for (const row of gridOf(rules)) {
		const inRow = row.map(cell => pieces[cell] ?? hole);
		add(String.fromCharCode(...inRow.map(codeOf)), () => drawDiscs(theme, drawing, inRow));
	}

	const chosen = view.cursor?.column;
	add(`base of ${rules.columns} under ${chosen}`, () => drawBase(theme, drawing, rules, chosen));
	return lines;
}
