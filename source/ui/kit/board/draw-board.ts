import {cellAt, columns, rows} from '../../../rules/board.js';
import {formatCells, parseCells} from '../../../terminal/cells.js';
import {centre} from '../../../text/fit.js';
import {paint} from '../theme/paint.js';
import {muted, type Theme} from '../theme/theme.js';
import type {Drawing} from './drawings.js';
import {type BoardView, hole, type Piece, piecesOf} from './pieces.js';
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

/** Most rows are as they were in the last frame, or on somebody else's board. */
const drawnRows = new WeakMap<Theme, Map<string, readonly string[]>>();
const mostRows: number = 2000;

function drawRow(theme: Theme, drawing: Drawing, pieces: readonly Piece[]): readonly string[] {
	const known = drawnRows.get(theme) ?? new Map<string, readonly string[]>();
	const names = pieces.map(piece =>
		piece === hole ? '' : `${piece.kind} ${piece.colour} ${piece.number}`,
	);
	const key = [drawing.discWidth, drawing.discHeight, drawing.gap, drawing.margin, ...names].join();
	const drawn = known.get(key);
	if (drawn) return drawn;

	const trim = trimOf(theme, drawing, false);
	const sprites = pieces.map(piece => spriteOf(theme, drawing, piece));
	const lines = Array.from({length: drawing.discHeight}, (_, line) => {
		const parts = sprites.map(sprite => sprite[line]);
		// Merging neighbouring styles makes a frame several times shorter.
		return formatCells(parseCells(assemble(trim, parts)));
	});
	if (known.size >= mostRows) known.clear();
	drawnRows.set(theme, known.set(key, lines));
	return lines;
}

export function drawBoard(theme: Theme, drawing: Drawing, view: BoardView): string[] {
	const pieces = piecesOf(view);
	const discLines = rows.toReversed().flatMap(row =>
		drawRow(
			theme,
			drawing,
			columns.map(column => pieces[cellAt(column, row)] ?? hole),
		),
	);
	const numbers = columns.map(column =>
		drawNumber(theme, drawing, column, column === view.cursor?.column),
	);
	return [...discLines, assemble(trimOf(theme, drawing, true), numbers)];
}
