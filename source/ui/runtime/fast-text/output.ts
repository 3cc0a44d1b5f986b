import {formatCells, parseCells, sliceCells} from '../../../terminal/cells.js';
import {widthOf} from '../../../text/width.js';

type Piece = {readonly from: number; readonly to: number; readonly text: string};
type Clip = {x1?: number; x2?: number; y1?: number; y2?: number};
type Transformer = (line: string, index: number) => string;

function within(piece: Piece, left: number, right: number): Piece[] {
	const from = Math.max(piece.from, left);
	const to = Math.min(piece.to, right);
	if (from >= to) return [];
	if (from === piece.from && to === piece.to) return [piece];
	const cells = sliceCells(parseCells(piece.text), from - piece.from, to - piece.from);
	return [{from, to, text: formatCells(cells)}];
}

function join(pieces: readonly Piece[]): string {
	return pieces
		.map(({from, text}, index) => ' '.repeat(from - (pieces[index - 1]?.to ?? 0)) + text)
		.join('');
}

/**
 * Stands in for the grid that Ink draws on. Ink's splits every line into styled characters on
 * every frame; this keeps lines whole, and splits one only if it is clipped or drawn over.
 */
export default class Output {
	readonly #width: number;
	readonly #rows: Piece[][];
	readonly #clips: Clip[] = [];

	constructor({width, height}: {width: number; height: number}) {
		this.#width = width;
		this.#rows = Array.from({length: height}, () => []);
	}

	write(x: number, y: number, text: string, {transformers}: {transformers: Transformer[]}): void {
		const {x1 = 0, x2 = this.#width, y1 = 0, y2 = this.#rows.length} = this.#clips.at(-1) ?? {};
		for (const [index, raw] of text.split('\n').entries()) {
			const row = this.#rows[y + index];
			if (!row || y + index < y1 || y + index >= y2) continue;
			const line = transformers.reduce((result, transform) => transform(result, index), raw);
			const [piece] = within({from: x, to: x + widthOf(line), text: line}, x1, x2);
			if (!piece) continue;
			this.#rows[y + index] = [
				...row.flatMap(other => within(other, 0, piece.from)),
				piece,
				...row.flatMap(other => within(other, piece.to, this.#width)),
			];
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
}
