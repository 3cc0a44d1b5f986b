import sliceAnsi from 'slice-ansi';
import {formatCells, sliceCells} from '../../../terminal/cells.js';
import {cellsOfLine, cellsOfRow, type Frame, type Span} from '../../../terminal/frame.js';
import {widthOf} from '../../../text/width.js';

type Piece = Span & {readonly y: number};
type Transformer = (line: string, index: number) => string;

type Clip = {x1?: number; x2?: number; y1?: number; y2?: number};

const noClip: Clip = {};

function endOf({from, cells}: Piece): number {
	return from + cells.length;
}

/** Half a wide character becomes a space, where Ink would shift the rest of the row. */
function within(piece: Piece, left: number, right: number): Piece[] {
	const from = Math.max(piece.from, left);
	const to = Math.min(endOf(piece), right);
	if (from >= to) return [];
	return [{y: piece.y, from, cells: sliceCells(piece.cells, from - piece.from, to - piece.from)}];
}

function clipLine(line: string, x: number, {x1, x2}: Clip): string {
	if (x1 === undefined || x2 === undefined || (x >= x1 && x + widthOf(line) <= x2)) return line;
	return sliceAnsi(line, Math.max(0, x1 - x), x2 - x);
}

function isOutside(lines: readonly string[], x: number, y: number, clip: Clip): boolean {
	const {x1 = x, x2 = x, y2 = y} = clip;
	return y > y2 || x > x2 || lines.every(line => x < x1 && x + widthOf(line) < x1);
}

function layPiece(piece: Piece, rows: Piece[][]): void {
	const row = rows[piece.y];
	if (!row) return;
	const last = row.at(-1);
	// A frame is kept until the next, and `push` would leave room in each row for 16 more.
	if (piece.from >= (last ? endOf(last) : 0)) rows[piece.y] = last ? row.concat([piece]) : [piece];
	else {
		rows[piece.y] = [
			...row.flatMap(other => within(other, 0, piece.from)),
			...within(piece, 0, Infinity),
			...row.flatMap(other => within(other, endOf(piece), Infinity)),
		];
	}
}

/**
 * Stands in for the grid that Ink draws on. Ink's splits every line into styled characters on
 * every frame; this keeps lines whole, and splits one only if it is clipped or drawn over.
 */
export default class Output {
	readonly #height: number;
	readonly #clips: Clip[] = [];
	readonly #pieces: Piece[] = [];

	constructor({height}: {height: number}) {
		this.#height = height;
	}

	/** Transformers see the lines that the clip leaves. */
	write(x: number, y: number, text: string, {transformers}: {transformers: Transformer[]}): void {
		// As in Ink, only the innermost clip counts.
		const clip = this.#clips.at(-1) ?? noClip;
		const lines = text.split('\n');
		const [from, top] = [Math.max(x, clip.x1 ?? x), Math.max(y, clip.y1 ?? y)];
		if (text === '' || top < 0 || isOutside(lines, x, y, clip)) return;

		const bottom = Math.min(clip.y2 ?? Infinity, y + lines.length);
		for (let row = top; row < bottom; row++) {
			let line = clipLine(lines[row - y] ?? '', x, clip);
			for (const transform of transformers) line = transform(line, row - top);
			const cells = cellsOfLine(line);
			if (cells.length > 0) this.#pieces.push({y: row, from, cells});
		}
	}

	clip(clip: Clip): void {
		this.#clips.push(clip);
	}

	unclip(): void {
		this.#clips.pop();
	}

	frame(): Frame {
		const rows: Piece[][] = [];
		while (rows.length < this.#height) rows.push([]);
		for (const piece of this.#pieces) layPiece(piece, rows);
		return rows;
	}

	get(): {output: string; height: number} {
		const lines = this.frame().map(row => formatCells(cellsOfRow(row)).trimEnd());
		return {output: lines.join('\n'), height: this.#height};
	}
}
