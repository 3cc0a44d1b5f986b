// Draws a terminal's screen as SVG, cell for cell.
import type {IBufferCell, Terminal} from '@xterm/headless';

const cell = {width: 10, height: 20} as const;
const padding: number = 16;
const defaults = {foreground: '#e6e6e6', background: '#101216'} as const;

/** Blocks are drawn as rectangles, since fonts leave gaps between them. The nth fills n eighths. */
const blocks: string = ' ▁▂▃▄▅▆▇█';

function coloursOf(source: IBufferCell): {ink: string; paper: string} {
	const hex = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
	const ink = source.isFgRGB() ? hex(source.getFgColor()) : defaults.foreground;
	const paper = source.isBgRGB() ? hex(source.getBgColor()) : defaults.background;
	return source.isInverse() ? {ink: paper, paper: ink} : {ink, paper};
}

export function screenAsSvg(terminal: Terminal): string {
	const shapes = {paper: new Map<string, string>(), ink: new Map<string, string>()};
	const texts: string[] = [];
	const fill = (
		layer: Map<string, string>,
		colour: string,
		x: number,
		y: number,
		height: number,
	): void =>
		void layer.set(
			colour,
			`${layer.get(colour) ?? ''}M${x} ${y}h${cell.width}v${height}h-${cell.width}z`,
		);

	for (let row = 0; row < terminal.rows; row++) {
		for (let column = 0; column < terminal.cols; column++) {
			const source = terminal.buffer.active.getLine(row)?.getCell(column);
			if (!source) continue;
			const [x, y] = [padding + column * cell.width, padding + row * cell.height];
			const {ink, paper} = coloursOf(source);
			const glyph = source.getChars() || ' ';
			const filled = (blocks.indexOf(glyph) / 8) * cell.height;
			if (paper !== defaults.background) fill(shapes.paper, paper, x, y, cell.height);
			if (filled > 0) fill(shapes.ink, ink, x, y + cell.height - filled, filled);
			if (filled >= 0) continue;
			const weight = source.isBold() ? ' font-weight="bold"' : '';
			const place = `x="${x + cell.width / 2}" y="${y + cell.height * 0.75}"`;
			texts.push(`<text ${place} fill="${ink}"${weight}>&#${glyph.codePointAt(0)};</text>`);
		}
	}

	const width = terminal.cols * cell.width + 2 * padding;
	const height = terminal.rows * cell.height + 2 * padding;
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
		'<title>Connect Four in a terminal</title>',
		`<rect width="${width}" height="${height}" rx="8" fill="${defaults.background}"/>`,
		...[...shapes.paper, ...shapes.ink].map(
			([colour, path]) => `<path shape-rendering="crispEdges" fill="${colour}" d="${path}"/>`,
		),
		'<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16" text-anchor="middle">',
		...texts,
		'</g></svg>\n',
	].join('\n');
}
