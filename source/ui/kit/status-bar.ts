import {flow, wrap} from '../../text/fit.js';
import {widthOf} from '../../text/width.js';
import {muted, type Theme} from './theme/theme.js';

/** A key, and what it does now. */
export type KeyHint = readonly [key: string, action: string];

/** The keys that work now, from a list in which the others are `false` or undefined. */
export function offer(hints: readonly (KeyHint | false | undefined)[]): KeyHint[] {
	return hints.filter(hint => hint !== false && hint !== undefined);
}

export type StatusBar = {
	/** Short and styled. It always shows. */
	readonly status?: string | undefined;
	/** Unstyled. It joins the status if it fits there, and may take the keys' rows if not. */
	readonly note?: string | undefined;
	/** Short, styled lines that show if rows are left over. */
	readonly extras?: readonly string[];
	/** The gist of the extras, which joins the message if they get no row. */
	readonly brief?: string | undefined;
	/** The most useful first, but for the last two, which are the way out and go last. */
	readonly keys: readonly KeyHint[];
};

const gap: string = '  ';
const mostKeyRows: number = 2;

function keyLines(hints: readonly string[], width: number, rows: number): string[] {
	if (rows === 0) return [];
	const roomy = hints.join(`${gap} `);
	if (widthOf(roomy) <= width) return [roomy];
	const lines = flow(hints, width, gap);
	if (lines.length <= rows) return lines;
	return keyLines(hints.toSpliced(Math.max(0, hints.length - 3), 1), width, rows);
}

function messageLines({status, note}: StatusBar, width: number): string[] {
	const together = [status, note].filter(Boolean).join(gap);
	if (!note || widthOf(together) <= width) return [together];
	return [...(status ? [status] : []), ...wrap(note, width)];
}

/** At most `rows` lines, none wider than `width`. */
export function statusLines(theme: Theme, bar: StatusBar, width: number, rows: number): string[] {
	const hints = bar.keys.map(([key, action]) => `${key} ${muted(theme, action)}`);
	const message = messageLines(bar, width).slice(0, rows);
	const spare = rows - message.length;
	const extras = (bar.extras ?? []).slice(0, Math.max(0, spare - 1));
	const crowdedOut = [extras.length === 0 && bar.brief, spare === 0 && hints.at(-2)];
	const last = crowdedOut.reduce<string>(
		(line, piece) => (piece && widthOf(line + gap + piece) <= width ? line + gap + piece : line),
		message.at(-1) ?? '',
	);
	const keyRows = Math.min(mostKeyRows, spare - extras.length);
	return [...message.slice(0, -1), last, ...extras, ...keyLines(hints, width, keyRows)];
}
