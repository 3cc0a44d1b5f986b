import xterm from '@xterm/headless';
import fc from 'fast-check';
import {renderToString, Text} from 'ink';
import {createElement} from 'react';
import {expect, test, vi} from 'vitest';
import inkMeasureText from '../../../node_modules/ink/build/measure-text.js';
import InkOutput from '../../../node_modules/ink/build/output.js';
import measureText from '../../../source/ui/runtime/fast-text/measure-text.js';
import Output from '../../../source/ui/runtime/fast-text/output.js';
import {cellsOf, styledLine, write} from '../../terminal/emulator.js';

const size = {width: 30, height: 5};
// Ink's own grid mislays combining marks, bold after dim, and wide characters that are drawn over.
const narrowLine = styledLine(14).map(line =>
	line.replace(/界|e\u0301/g, 'w').replaceAll('[2m', '[1m'),
);
const block = fc.array(narrowLine, {minLength: 1, maxLength: 3}).map(lines => lines.join('\n'));

async function drawn(Grid, writes, clip) {
	const grid = new Grid(size);
	if (clip) grid.clip(clip);
	for (const {x, y, text} of writes) grid.write(x, y, text, {transformers: []});
	const terminal = new xterm.Terminal({cols: 30, rows: 5, allowProposedApi: true});
	await write(terminal, grid.get().output.replaceAll('\n', '\r\n'));
	return cellsOf(terminal);
}

test("our grid draws what Ink's does, overlaps included", async () => {
	const writes = fc.array(fc.record({x: fc.nat(15), y: fc.nat(5), text: block}), {maxLength: 5});
	await fc.assert(
		fc.asyncProperty(writes, async all => {
			expect(await drawn(Output, all)).toEqual(await drawn(InkOutput, all));
		}),
		{seed: 4, numRuns: 100},
	);
});

test("our grid clips as Ink's does", async () => {
	const writes = [{x: 1, y: 0, text: 'abcdef\n\x1b[31mghijkl\x1b[39m\nmnopqr'}];
	const clip = {x1: 2, x2: 5, y1: 1, y2: 2};
	expect(await drawn(Output, writes, clip)).toEqual(await drawn(InkOutput, writes, clip));
});

test('we measure as Ink does', () => {
	fc.assert(
		fc.property(fc.array(styledLine(30), {maxLength: 3}), lines => {
			expect(measureText(lines.join('\n'))).toEqual(inkMeasureText(lines.join('\n')));
		}),
		{seed: 5},
	);
});

test('Ink draws on our grid under the tests, and wraps', () => {
	const get = vi.spyOn(Output.prototype, 'get');
	const text = createElement(Text, {}, 'This move makes two threats at once.');
	expect(renderToString(text, {columns: 20})).toBe('This move makes two \nthreats at once.');
	expect(get).toHaveBeenCalled();
});
