import type {Size} from '../../../rules/board.js';
import type {Colour} from '../../../rules/players.js';
import type {Theme} from '../theme/theme.js';

/**
 * A disc's shape. `█` is solid. `▁` to `▇` fill a cell from below, and in a disc's lower half are
 * drawn inverted, which fills it from above: Unicode has no such blocks.
 */
export type Art = readonly string[];

/** One size of board. */
export type Drawing = {
	readonly discWidth: number;
	readonly discHeight: number;
	/** Columns between discs, and between the outer discs and the board's edge. */
	readonly gap: number;
	readonly margin: number;
	/** Without art, a disc is one character. */
	readonly art?: Readonly<Record<Colour, Art>>;
};

function round(red: Art, yellow: Art = red): Drawing {
	const discWidth = red[0]?.length ?? 0;
	const gap = red.length > 2 ? 2 : 1;
	return {discWidth, discHeight: red.length, gap, margin: gap, art: {red, yellow}};
}

// biome-ignore format: the art reads best as a picture.
const art = {
	smoothBig: [
		' ▁▄▅▆▅▄▁ ',
		'▄███████▄',
		'█████████',
		'▄███████▄',
		' ▇▄▃▂▃▄▇ ',
	],
	smooth: [
		'▂▅▆▅▂',
		'█████',
		'▆▃▂▃▆',
	],
	smoothSmall: [
		'▗▆▆▖',
		'▝▂▂▘',
	],
	blockBig: [
		'  ▄▄▄▄▄  ',
		'▄███████▄',
		'█████████',
		'▀███████▀',
		'  ▀▀▀▀▀  ',
	],
	// The console's usual fonts have no half blocks, so a blank row keeps the discs apart.
	consoleBig: [
		'         ',
		' ███████ ',
		'█████████',
		'█████████',
		' ███████ ',
	],
	console: [
		'     ',
		'█████',
		'█████',
	],
	solid: [
		'▄███▄',
		'█████',
		'▀███▀',
	],
	ringBig: [
		' ┌─────┐ ',
		'┌┘     └┐',
		'│       │',
		'└┐     ┌┘',
		' └─────┘ ',
	],
	ring: [
		'┌───┐',
		'│   │',
		'└───┘',
	],
	asciiFullBig: [
		'  .###.  ',
		' ####### ',
		'#########',
		' ####### ',
		"  '###'  ",
	],
	asciiFull: [
		'.###.',
		'#####',
		"'###'",
	],
	asciiRingBig: [
		'  .---.  ',
		' /     \\ ',
		'|       |',
		' \\     / ',
		"  '---'  ",
	],
	asciiRing: [
		' .-. ',
		'(   )',
		" '-' ",
	],
} as const;

function withRoundCorners(rows: Art): Art {
	return rows.map(row => row.replace(/[┌┐└┘]/g, corner => '╭╮╰╯'.charAt('┌┐└┘'.indexOf(corner))));
}

const spaced: Drawing = {discWidth: 3, discHeight: 2, gap: 1, margin: 1};
export const smallestDrawing: Drawing = {discWidth: 3, discHeight: 1, gap: 0, margin: 1};
const compact: readonly Drawing[] = [{...smallestDrawing, gap: 1}, smallestDrawing];

const smooth = [round(art.smoothBig), round(art.smooth)];
const families = {
	smooth: [...smooth, round(art.smoothSmall), ...compact],
	// The small round disc has no centre to put an emblem in.
	smoothWithEmblems: [...smooth, spaced, ...compact],
	console: [round(art.consoleBig), round(art.console), spaced, ...compact],
	outline: [
		round(art.blockBig, withRoundCorners(art.ringBig)),
		round(art.solid, withRoundCorners(art.ring)),
		spaced,
		...compact,
	],
	squareOutline: [
		round(art.consoleBig, art.ringBig),
		round(art.console, art.ring),
		spaced,
		...compact,
	],
	ascii: [
		round(art.asciiFullBig, art.asciiRingBig),
		round(art.asciiFull, art.asciiRing),
		spaced,
		...compact,
	],
} as const;

/** The drawings that a theme can use, largest first. */
export function drawingsFor({glyphSet, hasColour, emblems}: Theme): readonly Drawing[] {
	if (glyphSet === 'ascii') return families.ascii;
	if (glyphSet === 'console') return hasColour ? families.console : families.squareOutline;
	if (!hasColour) return families.outline;
	return emblems ? families.smoothWithEmblems : families.smooth;
}

export function boardWidth({discWidth, gap, margin}: Drawing, {columns}: Size): number {
	return columns * (discWidth + gap) - gap + 2 * margin;
}

/** The column of discs that is nearest to a cell so far from the board's left edge. */
export function columnAt({discWidth, gap, margin}: Drawing, {columns}: Size, x: number): number {
	const column = Math.floor((x - margin + gap / 2) / (discWidth + gap));
	return Math.max(0, Math.min(columns - 1, column));
}

/** The discs and the row of column numbers. */
export function boardHeight({discHeight}: Drawing, {rows}: Size): number {
	return rows * discHeight + 1;
}
