import {describe, expect, test} from 'vitest';
import {standardRules} from '../../source/rules/rules.js';
import {widthOf} from '../../source/text/width.js';
import {layoutFor} from '../../source/ui/kit/layout.js';
import {themeFor} from '../../source/ui/kit/theme/theme.js';
import {gameFrom, openApp} from './app.js';

const themeOf = (colours, glyphs, name = 'classic') => themeFor({colours, glyphs}, name);
const plainNeeds = {rules: standardRules, headerRows: 1, mayHint: false};

test.each([
	[120, 40, '9x5', true],
	[90, 40, '9x5', false],
	[80, 24, '5x3', true],
	[80, 23, '5x3', true],
	[60, 24, '5x3', false],
	[80, 18, '4x2', true],
	[60, 12, '3x1', true],
	[24, 12, '3x1', false],
])('%ix%i has discs of %s; a panel: %s', (columns, rows, disc, hasPanel) => {
	const {drawing, panel} = layoutFor({columns, rows}, themeOf('256', 'unicode'), plainNeeds);
	expect([`${drawing.discWidth}x${drawing.discHeight}`, Boolean(panel)]).toEqual([disc, hasPanel]);
});

test('at every size, the parts are inside the window and the status bar has its rows', () => {
	const faults = [];
	for (const theme of [themeOf('256', 'unicode'), themeOf('none', 'ascii')]) {
		for (const needs of [plainNeeds, {rules: standardRules, headerRows: 3, mayHint: true}]) {
			for (let columns = 24; columns <= 130; columns++) {
				for (let rows = 12; rows <= 45; rows++) {
					const {header, board, footer, panel} = layoutFor({columns, rows}, theme, needs);
					const isOutside = [header, board, footer, panel ?? board].some(
						({left, top, width, height}) =>
							left < 0 || top < 0 || left + width > columns || top + height > rows,
					);
					const footerRows = panel || needs.mayHint ? 2 : 4;
					if (isOutside || footer.height < footerRows) faults.push([columns, rows]);
				}
			}
		}
	}

	expect(faults).toEqual([]);
});

const sizes = [
	[24, 12],
	[31, 13],
	[48, 12],
	[40, 20],
	[64, 16],
	[52, 24],
	[80, 24],
	[100, 40],
];

test.each(sizes)('at %ix%i the result and the whole post-game menu show', (columns, rows) => {
	const lines = openApp({moves: '4141414', size: [columns, rows]})
		.text()
		.split('\n');
	expect(lines.length).toBeLessThanOrEqual(rows);
	expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(columns);
	for (const part of ['Red wins', '❯ Rematch', 'New match', 'Review', 'Quit']) {
		expect(lines.join('\n')).toContain(part);
	}
});

test.each([
	['in play', '4453', ['right']],
	['in the post-game menu', '4141414', ['down', 'down']],
	['in the menu', '4453', ['m', 'up']],
])('resizing %s gives the screen that starting at that size gives', (_, moves, keys) => {
	const resized = openApp({moves, colours: '256'});
	resized.press(...keys);
	for (const size of [sizes[0], [10, 5], sizes[3], sizes[7]]) {
		resized.resize(size);
		if (size[0] < 24) continue;
		const fresh = openApp({moves, colours: '256', size});
		fresh.press(...keys);
		expect(resized.styled()).toBe(fresh.styled());
	}
});

test.each(['q', 'Q', 'ctrl-c'])('a window that is too small says so, and takes only %s', quit => {
	const app = openApp({size: [23, 12]});
	expect(app.text()).toMatch(/too small.*Needs 24x12/s);
	app.press('4', quit);
	expect(app.moves()).toBe('');
	expect(app.onQuit).toHaveBeenCalledOnce();
});

/** Everything that a terminal is sent on a tour of the screens. */
async function tour(options) {
	const frames = [];
	for (const size of [sizes[0], sizes[6], sizes[7]]) {
		const app = openApp({...options, size, moves: '414141', settings: {hints: true}});
		await app.shows('Column 4 draws');
		app.press('?', 'escape', 'm', 'escape', 'c', 'escape', '4');
		const review = openApp({...options, size, review: gameFrom('4141414')});
		await review.shows('How it ended');
		frames.push(...app.frames(), ...review.frames());
	}

	return frames.join('');
}

/** The colours that a text sets, with 256 and true colours cut to their kind. */
const colourCodes = text =>
	(text.match(/\[[\d;]+m/g) ?? [])
		.flatMap(style => style.match(/[34]8;2(?:;\d+){3}|[34]8;5;\d+|\d+/g))
		.map(code => code.slice(0, 4))
		.filter(code => /^(?:[34]8;|[349][0-7]$|10[0-7]$)/.test(code));

describe('a terminal is sent only what it has', () => {
	test('ASCII, and no colour', async () => {
		const sent = await tour({glyphs: 'ascii', colours: 'none'});
		expect(sent).not.toMatch(/\P{ASCII}/u);
		expect(colourCodes(sent)).toEqual([]);
	});

	test('only what Debian’s console fonts have, and 16 colours on the Linux console', async () => {
		const sent = await tour({glyphs: 'console', colours: '16'});
		expect(sent.replace(/[█░■•·←↑→↓─│┌┐└┘]/g, '')).not.toMatch(/\P{ASCII}/u);
		expect(colourCodes(sent)).toContain('44');
		expect(colourCodes(sent).filter(code => code.includes(';'))).toEqual([]);
	});

	test('256 colours', async () => {
		expect(new Set(colourCodes(await tour({colours: '256'})))).toEqual(new Set(['38;5', '48;5']));
	});
});

test.each([
	[[80, 24], ['R']],
	[
		[130, 42],
		['▄▄▄▄▄', '▄███████▄', '███ R ███', '▀███████▀', '▀▀▀▀▀'],
	],
])('with hints at %j the cursor is whole, or a small mark', async (size, cursor) => {
	const app = openApp({size, settings: {hints: true}});
	await app.shows('Column 4 draws');
	const lines = app.text().split('\n');
	const header = lines.slice(
		0,
		lines.findIndex(line => line.includes('│')),
	);
	expect(header.slice(-cursor.length).map(line => line.trim())).toEqual(cursor);
	expect(header.at(-cursor.length - 2)).toContain('draw');
});
