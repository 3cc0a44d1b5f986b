import {blankCell, type Cell, sliceCells} from './cells.js';
import {cellsOfRow, type Frame, isSameRow, type Row} from './frame.js';
import {isSameStyle, onBackground, plainStyle, restyle, type Style} from './style.js';

export type Size = {readonly columns: number; readonly rows: number};

export type FrameDiff = {
	/** The bytes that turn the last frame into this one; none if they look the same. */
	advance(frame: Frame): string;
};

type Pen = {x: number | undefined; y: number; style: Style};

const emptyRow: Row = [];

function moveTo(pen: Pen, x: number, y: number): string {
	if (pen.y !== y || pen.x === undefined) return `\u001b[${y + 1};${x + 1}H`;
	return pen.x === x ? '' : `\u001b[${x - pen.x}C`;
}

function styleFor(pen: Pen, {glyph, style}: Cell): Style {
	// A space can be drawn in whatever colour the pen holds.
	const showsBackgroundOnly = glyph === ' ' && !style.inverse;
	return showsBackgroundOnly ? onBackground(pen.style, style.background) : style;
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
		pen.x = isSimple ? x + 1 : undefined;
		pen.y = y;
		pen.style = style;
	}

	return bytes;
}

/** Follows a screen that starts blank. Whatever lies outside `size` is left out. */
export function createFrameDiff(size: Size): FrameDiff {
	let shown: Frame = [];

	function visibleCells(row: Row): readonly Cell[] {
		const cells = cellsOfRow(row);
		return cells.length > size.columns ? sliceCells(cells, 0, size.columns) : cells;
	}

	return {
		advance(frame: Frame): string {
			const pen: Pen = {x: undefined, y: 0, style: plainStyle};
			let bytes: string = '';
			for (let y = 0; y < size.rows; y++) {
				const before = shown[y] ?? emptyRow;
				const after = frame[y] ?? emptyRow;
				if (isSameRow(before, after)) continue;
				bytes += drawRow(pen, y, visibleCells(before), visibleCells(after));
			}

			shown = frame;
			return bytes + restyle(pen.style, plainStyle);
		},
	};
}
