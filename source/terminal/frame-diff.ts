import {blankCell, type Cell, parseCells, sliceCells} from './cells.js';
import {isSameStyle, plainStyle, restyle, type Style} from './style.js';

export type Size = {readonly columns: number; readonly rows: number};

export type FrameDiff = {
	/** The bytes that turn the last frame into this one; none if they look the same. */
	advance(frame: string): string;
};

type Row = {line: string; readonly cells: readonly Cell[]};
type Pen = {x: number | undefined; y: number; style: Style};

const emptyRow: Row = {line: '', cells: []};

function moveTo(pen: Pen, x: number, y: number): string {
	if (pen.y !== y || pen.x === undefined) return `\u001b[${y + 1};${x + 1}H`;
	return pen.x === x ? '' : `\u001b[${x - pen.x}C`;
}

function styleFor(pen: Pen, {glyph, style}: Cell): Style {
	// A space can be drawn in whatever colour the pen holds.
	const showsBackgroundOnly = glyph === ' ' && !style.inverse;
	return showsBackgroundOnly ? {...pen.style, background: style.background, inverse: false} : style;
}

function drawRow(pen: Pen, y: number, before: readonly Cell[], after: readonly Cell[]): string {
	let bytes: string = '';
	for (let x = 0; x < Math.max(before.length, after.length); x++) {
		const old = before[x] ?? blankCell;
		const cell = after[x] ?? blankCell;
		if (
			cell === old ||
			cell.glyph === '' ||
			(cell.glyph === old.glyph && isSameStyle(cell.style, old.style))
		) {
			continue;
		}

		const style = styleFor(pen, cell);
		bytes += moveTo(pen, x, y) + restyle(pen.style, style) + cell.glyph;
		// Terminals disagree about wide and combined characters, so none may shift what follows.
		const isSimple = cell.glyph.length === 1 && after[x + 1]?.glyph !== '';
		Object.assign(pen, {x: isSimple ? x + 1 : undefined, y, style});
	}

	return bytes;
}

/** Follows a screen that starts blank. Whatever lies outside `size` is left out. */
export function createFrameDiff(size: Size): FrameDiff {
	const shown: Row[] = [];
	return {
		advance(frame: string): string {
			const lines = frame.split('\n');
			const pen: Pen = {x: undefined, y: 0, style: plainStyle};
			let bytes: string = '';
			for (let y = 0; y < size.rows; y++) {
				const line = lines[y] ?? '';
				const before = shown[y] ?? emptyRow;
				if (line === before.line) {
					// A line is a slice of its frame, and would keep that whole frame alive.
					before.line = line;
					continue;
				}

				const cells = sliceCells(parseCells(line), 0, size.columns);
				bytes += drawRow(pen, y, before.cells, cells);
				shown[y] = {line, cells};
			}

			return bytes + restyle(pen.style, plainStyle);
		},
	};
}
