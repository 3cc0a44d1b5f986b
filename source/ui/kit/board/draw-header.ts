import type {Look} from '../../../engine/assessments.js';
import type {Hints} from '../../../play/hints.js';
import {centre} from '../../../text/fit.js';
import {paint} from '../theme/paint.js';
import {muted, type Theme} from '../theme/theme.js';
import {type Drawing, smallestDrawing} from './drawings.js';
import type {Cursor} from './pieces.js';
import {spriteOf} from './sprites.js';

/** Two rows of hints and one for the cursor. */
export const hintedHeaderRows: number = 3;

/** With too few rows for the whole disc, a small one stands in for it. */
function drawCursor(theme: Theme, drawing: Drawing, cursor: Cursor, rows: number): string[] {
	const used = drawing.art && rows >= drawing.discHeight ? drawing : smallestDrawing;
	const kind = cursor.isWaiting ? 'waiting' : 'held';
	const inset = Math.floor((drawing.discWidth - used.discWidth) / 2);
	const left = drawing.margin + cursor.column * (drawing.discWidth + drawing.gap) + inset;
	return spriteOf(theme, used, {kind, colour: cursor.colour}).map(row => ' '.repeat(left) + row);
}

const lookSigns: Readonly<Record<Look, string>> = {good: '+', even: '=', poor: '-'};

/** Words where there is room, and initials where there is not. */
function hintTexts(theme: Theme, hint: Hints[number], width: number): [string, string] {
	if (hint === null) return [width >= 4 ? 'full' : '-', ''];
	if (hint === undefined) return ['', theme.glyphs.empty.repeat(Math.min(3, width - 2))];
	if (hint.verdict === 'guess') {
		const look = width >= 5 ? hint.look : lookSigns[hint.look];
		return [`${look}?`, hint.isBest ? `${theme.glyphs.star}?` : ''];
	}

	const {verdict, moves, isBest} = hint;
	const word = width >= 5 ? verdict : verdict.charAt(0).toUpperCase();
	const distance = width >= 5 ? `in ${moves}` : String(moves);
	return [(isBest ? theme.glyphs.star : '') + word, verdict === 'draw' ? '' : distance];
}

function drawHints(theme: Theme, {discWidth, gap, margin}: Drawing, hints: Hints): string[] {
	return ([0, 1] as const).map(row => {
		const cells = hints.map(hint => {
			const text = centre(hintTexts(theme, hint, discWidth)[row], discWidth);
			if (!hint) return muted(theme, text);
			// Only what is proved gets a result's colour.
			const tone = theme.palette[hint.verdict === 'guess' ? 'muted' : hint.verdict];
			return paint(text, {tone, bold: hint.isBest});
		});
		return ' '.repeat(margin) + cells.join(' '.repeat(gap));
	});
}

/** The rows above the board: the hints, if any, over the disc that is about to drop. */
export function drawHeader(
	theme: Theme,
	drawing: Drawing,
	rows: number,
	{cursor, hints}: {cursor?: Cursor | undefined; hints?: Hints | undefined},
): string[] {
	const hintLines = hints ? drawHints(theme, drawing, hints) : [];
	const room = rows - hintLines.length;
	const cursorLines = cursor ? drawCursor(theme, drawing, cursor, room) : [''];
	return [...hintLines, ...cursorLines];
}
