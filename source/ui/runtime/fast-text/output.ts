import sliceAnsi from 'slice-ansi';
import {formatCells, parseCells, sliceCells} from '../../../terminal/cells.js';
import {widthOf} from '../../../text/width.js';

type Piece = {readonly from: number; readonly to: number; readonly text: string};
type Clip = {x1?: number; x2?: number; y1?: number; y2?: number};
type Transformer = (line: string, index: number) => string;

const reset: string = '\u001b[0m';

/** A style that a line leaves open must not run on into its neighbour. */
function closed(line: string): string {
	return line.includes('\u001b') && !line.endsWith(reset) ? line + reset : line;
}

/** Half a wide character becomes a space, where Ink would shift the rest of the row. */
function within(piece: Piece, left: number, right: number): Piece[] {
	const from = Math.max(piece.from, left);
	const to = Math.min(piece.to, right);
	if (from >= to) return [];
	if (from === piece.from && to === piece.to) return [piece];
	const cells = sliceCells(parseCells(piece.text), from - piece.from, to - piece.from);
	return [{from, to, text: formatCells(cells)}];
}

function clipLine(line: string, x: number, {x1, x2}: Clip): string {
	if (x1 === undefined || x2 === undefined || (x >= x1 && x + widthOf(line) <= x2)) return line;
	return sliceAnsi(line, Math.max(0, x1 - x), x2 - x);
}

function isOutside(lines: readonly string[], x: number, y: number, clip: Clip): boolean {
	const {x1 = x, x2 = x, y2 = y} = clip;
	return y > y2 || x > x2 || lines.every(line => x < x1 && x + widthOf(line) < x1);
}

function join(pieces: readonly Piece[]): string {
	return pieces
		.map(({from, text}, index) => ' '.repeat(from - (pieces[index - 1]?.to ?? 0)) + text)
		.join('')
		.trimEnd();
}

/**
 * Stands in for the grid that Ink draws on. Ink's splits every line into styled characters on
 * every frame; this keeps lines whole, and splits one only if it is clipped or drawn over.
 */
export default class Output {
	readonly #rows: Piece[][];
	readonly #clips: Clip[] = [];

	constructor({height}: {height: number}) {
		this.#rows = Array.from({length: height}, () => []);
	}

	/** As in Ink, only the innermost clip counts, and transformers see the lines that it leaves. */
	write(x: number, y: number, text: string, {transformers}: {transformers: Transformer[]}): void {
		const clip = this.#clips.at(-1) ?? {};
		const lines = text.split('\n');
		const [left, top] = [Math.max(x, clip.x1 ?? x), Math.max(y, clip.y1 ?? y)];
		if (text === '' || top < 0 || isOutside(lines, x, y, clip)) return;

		const bottom = Math.min(clip.y2 ?? Infinity, this.#rows.length);
		for (const [index, raw] of lines.slice(top - y).entries()) {
			if (top + index >= bottom) break;
			const line = transformers.reduce(
				(result, transform) => transform(result, index),
				clipLine(raw, x, clip),
			);
			this.#draw(top + index, {from: left, to: left + widthOf(line), text: closed(line)});
		}
	}

	clip(clip: Clip): void {
		this.#clips.push(clip);
	}

	unclip(): void {
		this.#clips.pop();
	}

	get(): {output: string; height: number} {
		return {output: this.#rows.map(join).join('\n'), height: this.#rows.length};
	}

	#draw(y: number, whole: Piece): void {
		const row = this.#rows[y];
		const [piece] = within(whole, 0, Infinity);
		if (!row || !piece) return;
		this.#rows[y] = [
			...row.flatMap(other => within(other, 0, piece.from)),
			piece,
			...row.flatMap(other => within(other, piece.to, Infinity)),
		];
	}
}
