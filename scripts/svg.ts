// Draws a terminal's screen as SVG, cell for cell, still or moving.
import {isDeepStrictEqual} from 'node:util';
import type {IBufferCell, Terminal} from '@xterm/headless';

const cell = {width: 10, height: 20} as const;
const padding: number = 16;
/** A disc and the gap after it, so that patches come out alike. */
const longestPatch: number = 7;
const defaults = {foreground: '#e6e6e6', background: '#101216'} as const;

/** Blocks are drawn as rectangles, since fonts leave gaps between them. The nth fills n eighths. */
const blocks: string = ' ▁▂▃▄▅▆▇█';

/** One cell, as it looks. */
type Look = {
	readonly glyph: string;
	readonly ink: string;
	readonly paper: string;
	readonly isBold: boolean;
};

/** A screen's cells, row by row. */
export type Still = readonly (readonly Look[])[];

/** A still of a moving picture, and the millisecond at which it comes. */
export type Shot = {readonly still: Still; readonly at: number};

const blank: Look = {glyph: ' ', ink: '', paper: defaults.background, isBold: false};

function lookOf(source: IBufferCell | undefined): Look {
	if (!source) return blank;
	const hex = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
	const front = source.isFgRGB() ? hex(source.getFgColor()) : defaults.foreground;
	const back = source.isBgRGB() ? hex(source.getBgColor()) : defaults.background;
	const [ink, paper] = source.isInverse() ? [back, front] : [front, back];
	const glyph = source.getChars() || ' ';
	return glyph === ' ' ? {...blank, paper} : {glyph, ink, paper, isBold: Boolean(source.isBold())};
}

export function stillOf({rows, cols, buffer}: Terminal): Still {
	return Array.from({length: rows}, (_, row) =>
		Array.from({length: cols}, (_, column) => lookOf(buffer.active.getLine(row)?.getCell(column))),
	);
}

/** Cells side by side that have changed. */
type Patch = {readonly row: number; readonly column: number; readonly looks: Look[]};

function patchesOf(still: Still, before: Still | undefined): Patch[] {
	const patches: Patch[] = [];
	for (const [row, looks] of still.entries()) {
		for (const [column, look] of looks.entries()) {
			if (isDeepStrictEqual(look, before?.[row]?.[column] ?? blank)) continue;
			const last = patches.at(-1);
			const follows = last?.row === row && last.column + last.looks.length === column;
			if (follows && last.looks.length < longestPatch) last.looks.push(look);
			else patches.push({row, column, looks: [look]});
		}
	}

	return patches;
}

function drawPatch(looks: readonly Look[]): string {
	const paths = new Map<string, string>();
	const texts: string[] = [];
	function fill(colour: string, x: number, top: number, bottom: number): void {
		const path = `M${x} ${top}h${cell.width}V${bottom}H${x}`;
		if (top < bottom) paths.set(colour, (paths.get(colour) ?? '') + path);
	}

	for (const [column, {glyph, ink, paper, isBold}] of looks.entries()) {
		const x = column * cell.width;
		const edge = cell.height * (1 - Math.max(0, blocks.indexOf(glyph)) / 8);
		fill(paper, x, 0, edge);
		fill(ink, x, edge, cell.height);
		if (blocks.includes(glyph)) continue;
		const letter = /[<&]/.test(glyph) ? `&#${glyph.codePointAt(0)};` : glyph;
		const place = `x="${x + cell.width / 2}" y="${cell.height * 0.75}"`;
		texts.push(`<text ${place} fill="${ink}"${isBold ? ' class="b"' : ''}>${letter}</text>`);
	}

	return (
		[...paths].map(([colour, path]) => `<path fill="${colour}" d="${path}"/>`).join('') +
		texts.join('')
	);
}

/**
 * Each shot covers the one before with what has changed, and stays until the picture starts again.
 * CSS does the timing, since GitHub runs no script. A viewer that has no animation shows the last shot.
 */
export function shotsAsSvg(shots: readonly Shot[], duration: number = 0): string {
	// Most patches are parts of discs, which come again and again.
	const ids = new Map<string, number>();
	function use({row, column, looks}: Patch): string {
		const drawing = drawPatch(looks);
		if (!ids.has(drawing)) ids.set(drawing, ids.size);
		const [x, y] = [padding + column * cell.width, padding + row * cell.height];
		return `<use href="#p${ids.get(drawing)}" x="${x}" y="${y}"/>`;
	}

	const layers = shots.map(({still}, index) => {
		const timing = index > 0 ? ` class="s" style="animation-name:s${index}"` : '';
		return `<g${timing}>${patchesOf(still, shots[index - 1]?.still)
			.map(use)
			.join('')}</g>`;
	});
	const keyframes = shots
		.slice(1)
		.map(
			({at}, index) =>
				`@keyframes s${index + 1}{0%{opacity:0}${((100 * at) / duration).toFixed(2)}%{opacity:1}}`,
		);
	const still = shots[0]?.still ?? [];
	const width = (still[0]?.length ?? 0) * cell.width + 2 * padding;
	const height = still.length * cell.height + 2 * padding;
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
		'<title>Connect Four in a terminal</title>',
		'<style>',
		'text{font:16px "DejaVu Sans Mono",Menlo,Consolas,monospace;text-anchor:middle}',
		'.b{font-weight:bold}path{shape-rendering:crispEdges}',
		`@media (prefers-reduced-motion:no-preference){.s{animation:${duration}ms step-end infinite}}`,
		...keyframes,
		'</style>',
		'<defs>',
		...[...ids].map(([drawing, id]) => `<g id="p${id}">${drawing}</g>`),
		'</defs>',
		`<rect width="${width}" height="${height}" rx="8" fill="${defaults.background}"/>`,
		...layers,
		'</svg>\n',
	].join('\n');
}
