import {cellAt, columns, rows} from '../../../rules/board.js';
import {type Game, landingRow, lastDisc, moverOf} from '../../../rules/game.js';
import type {Colour} from '../../../rules/players.js';
import {centre} from '../../../text/fit.js';
import {paint} from '../theme/paint.js';
import {muted, type Theme} from '../theme/theme.js';
import type {Drawing} from './drawings.js';
import {hasField, type Piece, spriteOf} from './sprites.js';

export type Cursor = {
	readonly column: number;
	readonly colour: Colour;
	/** It can move, but it is not its turn to drop. */
	readonly isWaiting?: boolean;
};

export type BoardView = {
	readonly game: Game;
	readonly cursor?: Cursor | undefined;
	/** The row that the last disc is passing, while it falls. */
	readonly fallingRow?: number | undefined;
};

const hole: Piece = {kind: 'hole', colour: 'red'};

function piecesOf({game, cursor, fallingRow}: BoardView): Piece[] {
	const isLit = game.winningCells.length > 0 && fallingRow === undefined;
	const pieces = game.cells.map((colour, cell): Piece => {
		if (!colour) return hole;
		if (!isLit) return {kind: 'disc', colour};
		return {kind: game.winningCells.includes(cell) ? 'winning' : 'faded', colour};
	});

	const landing = cursor && !cursor.isWaiting ? landingRow(game, cursor.column) : undefined;
	if (cursor && landing !== undefined && fallingRow === undefined) {
		pieces[cellAt(cursor.column, landing)] = {kind: 'landing', colour: cursor.colour};
	}

	const last = lastDisc(game);
	if (last && !isLit) {
		const colour = moverOf(game, game.moves.length - 1);
		const kind = fallingRow === undefined ? 'last' : 'disc';
		pieces[cellAt(last.column, last.row)] = hole;
		pieces[cellAt(last.column, fallingRow ?? last.row)] = {kind, colour};
	}

	return pieces;
}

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

export function drawBoard(theme: Theme, drawing: Drawing, view: BoardView): string[] {
	const pieces = piecesOf(view);
	const trim = trimOf(theme, drawing, false);
	const discLines = rows.toReversed().flatMap(row => {
		const sprites = columns.map(column =>
			spriteOf(theme, drawing, pieces[cellAt(column, row)] ?? hole),
		);
		return Array.from({length: drawing.discHeight}, (_, line) =>
			assemble(
				trim,
				sprites.map(sprite => sprite[line]),
			),
		);
	});
	const numbers = columns.map(column =>
		drawNumber(theme, drawing, column, column === view.cursor?.column),
	);
	return [...discLines, assemble(trimOf(theme, drawing, true), numbers)];
}
