// Decides what a status bar has room for.
import {wrap} from '../../text/fit.js';
import {widthOf} from '../../text/width.js';
import type {KeyHint} from '../shell/bindings.js';

export type NamedHint = KeyHint & {readonly name: string};

/** A key that a newcomer should not miss. */
export type Offer = KeyHint & {readonly shortLabel: string};

export type Contents = {
	readonly statusWidth: number;
	readonly note: string | undefined;
	readonly extraRows: number;
	readonly brief: string | undefined;
	readonly hints: readonly NamedHint[];
};

export type Fit = {
	/** The first is beside the status, and is empty if the note does not fit there. */
	readonly noteLines: readonly string[];
	/** What had no row of its own, and follows the note. */
	readonly brief: string | undefined;
	readonly lastHint: NamedHint | undefined;
	readonly extraRows: number;
	readonly hintRows: readonly (readonly NamedHint[])[];
	readonly hintGap: number;
};

export const gap: number = 2;
const mostHintRows: number = 2;

export function textOf({name, label}: NamedHint): string {
	return `${name} ${label}`;
}

function widthOfHints(hints: readonly NamedHint[], between: number): number {
	return hints.reduce((sum, hint) => sum + between + widthOf(textOf(hint)), -between);
}

/** The last two hints are the ways out, so the one before them is the first to go. */
function fitHints(hints: readonly NamedHint[], width: number, rows: number): NamedHint[][] {
	if (rows === 0) return [];
	const filled: NamedHint[][] = [];
	for (const hint of hints) {
		const row = filled.at(-1);
		if (row && widthOfHints([...row, hint], gap) <= width) row.push(hint);
		else filled.push([hint]);
	}

	if (filled.length <= rows) return filled;
	return fitHints(hints.toSpliced(Math.max(0, hints.length - 3), 1), width, rows);
}

/** Offers take one line, in their short words if need be. */
export function fitOffers(
	offers: readonly (NamedHint & Offer)[],
	width: number,
): readonly NamedHint[] {
	if (widthOfHints(offers, gap) <= width) return offers;
	return offers.map(offer => ({...offer, label: offer.shortLabel}));
}

function fitNote({statusWidth, note = ''}: Contents, width: number, rows: number): string[] {
	const lines = wrap(note, width);
	if (statusWidth === 0) return lines;
	const beside = width - statusWidth - gap;
	if (!note || widthOf(note) <= beside) return [note];
	if (lines.length < rows) return ['', ...lines];

	// It reads better under the status, but would lose its end there.
	const [start = ''] = wrap(note, beside);
	const isWholeWords = note.startsWith(`${start} `);
	return isWholeWords ? [start, ...wrap(note.slice(start.length + 1), width)] : ['', ...lines];
}

export function fitStatus(contents: Contents, width: number, rows: number): Fit {
	const {statusWidth, hints} = contents;
	const noteLines = fitNote(contents, width, rows).slice(0, rows);
	const spare = rows - noteLines.length;
	const extraRows = Math.min(contents.extraRows, Math.max(0, spare - 1));

	const onLastLine = [noteLines.length === 1 ? statusWidth : 0, widthOf(noteLines.at(-1) ?? '')];
	const fitsAfter = (...more: number[]): boolean =>
		[...onLastLine, ...more].reduce((sum, each) => sum + (each && each + gap), -gap) <= width;
	const hasBrief = extraRows === 0 && fitsAfter(widthOf(contents.brief ?? ''));
	const brief = hasBrief ? contents.brief : undefined;
	const wayOut = hints.slice(-2, -1);
	const hasWayOut = spare === 0 && fitsAfter(widthOf(brief ?? ''), widthOfHints(wayOut, 0));

	return {
		noteLines,
		brief,
		lastHint: hasWayOut ? wayOut[0] : undefined,
		extraRows,
		hintRows: fitHints(hints, width, Math.min(mostHintRows, spare - extraRows)),
		hintGap: widthOfHints(hints, gap + 1) <= width ? gap + 1 : gap,
	};
}
