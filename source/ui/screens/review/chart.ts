import {leaderAfter} from '../../../coach/judge.js';
import type {Review} from '../../../coach/review.js';
import {type Leaning, leaningAfter} from '../../../coach/swing.js';
import {type Colour, colourNames} from '../../../rules/players.js';
import {paint} from '../../kit/theme/paint.js';
import {muted, strong, type Theme} from '../../kit/theme/theme.js';

/** The moves that share one bar. There are two if the game is longer than the window is wide. */
type Bar = {readonly plies: Review; readonly isChosen: boolean};

/** One row for who leads, and one for the marks. */
export const leastChartRows: number = 2;
export const mostChartRows: number = 3;

const labelWidth: number = 7;
const widestBar: number = 3;

function barsOf(plies: Review, move: number, width: number): Bar[] {
	const size = Math.max(1, Math.ceil(plies.length / width));
	return Array.from({length: Math.ceil(plies.length / size)}, (_, bar) => ({
		plies: plies.slice(bar * size, (bar + 1) * size),
		isChosen: Math.floor((move - 1) / size) === bar,
	}));
}

function leaderOf({plies}: Bar): Colour | 'draw' | undefined {
	const last = plies.at(-1);
	return last && leaderAfter(last);
}

function leaningOf({plies}: Bar): Leaning | undefined {
	const last = plies.at(-1);
	return last && leaningAfter(last);
}

function shadeOf({glyphs}: Theme, {isStrong}: Leaning): string {
	return isStrong ? glyphs.leaning.strong : glyphs.leaning.slight;
}

/** Red's bars stand on a line and Yellow's hang from it. */
function sideCell(theme: Theme, bar: Bar, side: Colour, span: number): string {
	const {glyphs, palette} = theme;
	const [leader, leaning] = [leaderOf(bar), leaningOf(bar)];
	if (leaning?.side === side)
		return paint(shadeOf(theme, leaning).repeat(span), {tone: palette[side].disc});
	if (leader === side) return paint(glyphs.solid.repeat(span), {tone: palette[side].disc});
	const baseline = leader === undefined ? glyphs.empty : '_';
	const isBlank = side === 'yellow' || (leader ?? leaning?.side) === 'yellow';
	return paint((isBlank ? ' ' : baseline).repeat(span), {tone: palette.muted});
}

function sharedCell(theme: Theme, bar: Bar, span: number): string {
	const {glyphs, palette, emblems} = theme;
	const [leader, leaning] = [leaderOf(bar), leaningOf(bar)];
	if (leaning) {
		// With one row and no colour, only a letter can say whose it is.
		const glyph = emblems ? leaning.side.charAt(0) : shadeOf(theme, leaning);
		return paint(glyph.repeat(span), {tone: palette[leaning.side].disc});
	}

	if (leader === undefined) return muted(theme, glyphs.empty.repeat(span));
	if (leader === 'draw') return muted(theme, glyphs.frame.base.repeat(span));
	return paint((emblems?.[leader] ?? glyphs.solid).repeat(span), {tone: palette[leader].disc});
}

/** If `keepApart`, of two marks that would touch only the chosen bar's shows, or else the later. */
function marksOf(
	{glyphs, palette}: Theme,
	bars: readonly Bar[],
	{span, keepApart}: {span: number; keepApart: boolean},
): string[] {
	const marks = bars.map(() => ' ');
	const byPrecedence = [...bars.entries()]
		.reverse()
		.sort(([, a], [, b]) => +b.isChosen - +a.isChosen);
	for (const [index, {plies, isChosen}] of byPrecedence) {
		const isCrowded = keepApart && [index - 1, index + 1].some(at => (marks[at] ?? ' ') !== ' ');
		const mistake = plies.findLast(ply => ply?.reason);
		const look = {tone: palette[mistake?.mover ?? 'red'].text, bold: true, inverse: isChosen};
		if (mistake && !isCrowded) marks[index] = paint('?', look);
		else if (isChosen) marks[index] = strong(glyphs.marker);
	}

	return marks.map(mark => (span === widestBar ? ' ' : '') + mark + (span > 1 ? ' ' : ''));
}

/** Who was winning, or seemed to be, after each move, with `?` under each mistake or slip, and a marker under `move`. */
export function drawChart(
	theme: Theme,
	plies: Review,
	move: number,
	{width, height}: {width: number; height: number},
): string[] {
	const hasSides = height > leastChartRows;
	const perBar = (room: number): number => Math.ceil(plies.length / room);
	const indent = hasSides && perBar(width - labelWidth) === perBar(width) ? labelWidth : 0;
	const bars = barsOf(plies, move, width - indent);
	const span = Math.min(widestBar, Math.floor((width - indent) / Math.max(1, bars.length)));
	const row = (label: string, cell: (bar: Bar) => string): string =>
		muted(theme, label.padEnd(indent).slice(0, indent)) + bars.map(cell).join('');

	const leads =
		indent > 0
			? (['red', 'yellow'] as const).map(side =>
					row(colourNames[side], bar => sideCell(theme, bar, side, span)),
				)
			: [row('', bar => sharedCell(theme, bar, span))];
	// With no labelled rows above it, a run of marks reads as garbled text.
	const marks = marksOf(theme, bars, {span, keepApart: span === 1 && indent === 0});
	return [...leads, ' '.repeat(indent) + marks.join('')];
}
