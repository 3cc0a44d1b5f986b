// What we change in Ink and its packages, for the bundle and the tests alike.
// `npm run bench:swaps` measures what each swap gains; one that gains nothing should go.
import {fileURLToPath} from 'node:url';

function standIn(name) {
	const url = new URL(`../source/ui/runtime/fast-text/${name}.ts`, import.meta.url);
	return [[/^.*$/s, `export {default} from ${JSON.stringify(fileURLToPath(url))};`]];
}

/** @type {import('./ink-swaps.js').Swaps} */
export const swaps = {
	grid: [{file: 'ink/build/output.js', sha256: 'de9078c7fc64', edits: standIn('output')}],

	width: [
		{file: 'string-width/index.js', sha256: 'abc20775da6b', edits: standIn('string-width')},
		{
			file: 'wrap-ansi/node_modules/string-width/index.js',
			sha256: '16421893c66e',
			edits: standIn('string-width'),
		},
	],

	// Ink takes every styled text apart to look for other controls, several times a frame.
	'quick sanitising': [
		{
			file: 'ink/build/sanitize-ansi.js',
			sha256: '6324e0b5396f',
			edits: [['Characters(text)', String.raw`Characters(text.replace(/\x1b\[[\d;]*m/g, ''))`]],
		},
	],

	// Ink keeps every text that it has measured or wrapped, and a server sees new ones for ever.
	'bounded caches': [
		{
			file: 'ink/build/measure-text.js',
			sha256: '4562d24171af',
			edits: [['cache.set(text, dimensions);', '']],
		},
		{
			file: 'ink/build/wrap-text.js',
			sha256: 'd2b8b4d05ed0',
			edits: [
				['const cache = {};', 'let cache = {}, count = 0;'],
				['cache[cacheKey] =', 'if (++count % 1000 === 0) cache = {}; cache[cacheKey] ='],
			],
		},
	],

	// The first segmenter is slow to make, and only text that is cut short needs one.
	'late segmenter': [
		{
			file: 'slice-ansi/tokenize-ansi.js',
			sha256: '8e4dcbf3c29a',
			edits: [
				[/const GRAPHEME_SEGMENTER = .*/, 'let segmenter;'],
				[/GRAPHEME_SEGMENTER/g, '(segmenter ??= new Intl.Segmenter())'],
			],
		},
	],

	// A chunk is a script (see chunks.js), which cannot await as it loads.
	'no top-level await': [
		{
			file: 'ink/build/reconciler.js',
			sha256: '33206e5904be',
			// Both are for React's developer tools.
			edits: [
				["await import('./devtools.js');", ''],
				['await loadPackageJson()', '{}'],
			],
		},
		{
			file: 'yoga-layout/dist/src/index.js',
			sha256: '0c89ff0c01ee',
			edits: [['await loadYoga()', 'loadYoga()']],
		},
		{
			file: 'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js',
			sha256: '2cfeda49ae87',
			// In this minified file, H is the WebAssembly as a data URL, d its imports, and a starts it.
			edits: [
				[
					'if(h.instantiateWasm)',
					`const bytes = Buffer.from(H.split(',')[1], 'base64');
					return a(new WebAssembly.Instance(new WebAssembly.Module(bytes), d));
					if(h.instantiateWasm)`,
				],
				['return loadYoga.ready', 'return loadYoga'],
			],
		},
	],
};
