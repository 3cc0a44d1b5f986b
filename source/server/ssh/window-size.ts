import type {Size} from '../../terminal/frame-diff.js';

export type Window = {readonly cols: number; readonly rows: number};

/** A frame's cost grows with its area, and the game has no use for more. */
const largestDrawn: Size = {columns: 250, rows: 80};

/** For a client that reports 0, as one with no terminal of its own does. */
const usual: Size = {columns: 80, rows: 24};

/** The size to draw at, or undefined for a window that is over the limit. */
export function drawnSize({cols, rows}: Window, limit: number): Size | undefined {
	if (cols > limit || rows > limit) return undefined;
	return {
		columns: Math.min(cols || usual.columns, largestDrawn.columns),
		rows: Math.min(rows || usual.rows, largestDrawn.rows),
	};
}
