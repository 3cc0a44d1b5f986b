import xterm from '@xterm/headless';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {parseFrame} from '../../source/terminal/frame.js';
import {createFrameDiff} from '../../source/terminal/frame-diff.js';
import {cellsOf, styledLine, write} from './emulator.js';

const size = {columns: 24, rows: 4};
const open = () =>
	new xterm.Terminal({cols: size.columns, rows: size.rows, allowProposedApi: true});

test('any run of frames leaves a terminal showing the last', async () => {
	const frame = fc.array(styledLine(size.columns), {maxLength: size.rows});
	await fc.assert(
		fc.asyncProperty(fc.array(frame, {minLength: 1, maxLength: 6}), async frames => {
			const [actual, expected] = [open(), open()];
			const diff = createFrameDiff(size);
			const bytes = frames.map(lines => diff.advance(parseFrame(lines.join('\n'))));
			await write(actual, `\x1b[?7l${bytes.join('')}`);
			await write(expected, frames.at(-1).join('\r\n'));
			expect(cellsOf(actual)).toEqual(cellsOf(expected));
		}),
		{seed: 3, numRuns: 200},
	);
});

test('only what changed is sent', () => {
	const diff = createFrameDiff(size);
	diff.advance(parseFrame('one\ntwo'));
	expect(diff.advance(parseFrame('one\ntwo'))).toBe('');
	expect(diff.advance(parseFrame('one\ntoo'))).toBe('\x1b[2;2Ho');
});

test('what lies outside the screen is left out, a cut wide character too', () => {
	expect(createFrameDiff({columns: 3, rows: 1}).advance(parseFrame('ab界c\nbelow'))).toBe(
		'\x1b[1;1Hab',
	);
});

test('no control in a frame reaches the terminal', () => {
	const bytes = createFrameDiff(size).advance(parseFrame('a\x07\x1b[2J\x9bb'));
	expect(bytes).toBe('\x1b[1;1Ha[2Jb');
});
