import {build} from 'esbuild';
import {expect, test} from 'vitest';
import measureText from '../../../node_modules/ink/build/measure-text.js';
import wrapText from '../../../node_modules/ink/build/wrap-text.js';
import {root} from '../../../scripts/bundle.js';
import {swapInBundle} from '../../../scripts/swap-plugins.js';
import {swaps} from '../../../scripts/swaps.js';

const [change] = swaps['bounded caches'];

const buildWith = (...changes) =>
	build({
		absWorkingDir: root,
		entryPoints: [`node_modules/${change.file}`],
		write: false,
		logLevel: 'silent',
		plugins: [swapInBundle({changes})],
	});

test.each([
	['its file has changed', {sha256: '0'}, 'measure-text.js has changed'],
	['an edit finds nothing', {edits: [['nothing', '']]}, 'does not hold "nothing"'],
	['its file is never loaded', {file: 'ink/build/gone.js'}, 'gone.js is not in the bundle'],
])('a swap fails the build if %s', async (_, fault, message) => {
	await expect(buildWith(change)).resolves.toMatchObject({errors: []});
	await expect(buildWith({...change, ...fault})).rejects.toThrow(message);
});

test('Ink keeps no text that it has measured', () => {
	expect(measureText('a')).not.toBe(measureText('a'));
});

test('Ink wraps alike before and after it empties its cache', () => {
	for (let count = 0; count < 1100; count++) {
		expect(wrapText(`guest ${count}`, 6, 'wrap')).toBe(`guest \n${count}`);
	}
});

test('under the tests too, Ink measures, wraps and truncates by our widths', () => {
	// To stock Ink this is two columns wide.
	const thumb = '👍🏽';
	expect(measureText(thumb).width).toBe(4);
	expect(wrapText(`${thumb} a`, 5, 'wrap')).toBe(`${thumb} \na`);
	expect(wrapText(`${thumb}ab`, 4, 'truncate')).toContain('…');
});
