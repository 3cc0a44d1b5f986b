// Swaps the slow or unused parts of Ink in the bundle and the tests alike. See docs/architecture.md.
import {readFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {fileURLToPath} from 'node:url';

const fastText = fileURLToPath(new URL('../source/ui/runtime/fast-text', import.meta.url));

/** Ink's text measuring and drawing, which source/ui/runtime/fast-text does for less. */
const replaced = /^(?:\.\/(?:output|measure-text|sanitize-ansi)\.js|widest-line)$/;

/** Ink loads these at start-up, but never needs them with our streams and our error boundary. */
const unused = {
	'./devtools.js': '',
	'./ErrorOverview.js': 'export default () => null;',
	'cli-cursor': 'export default {show() {}, hide() {}};',
	'patch-console': 'export default () => () => {};',
	'signal-exit': 'export default () => () => {};',
	'terminal-size': 'export default () => undefined;',
};

/** Ink, and whatever imports it. */
export const inkPackages = /node_modules\/ink(?:-[\w-]+)?\/.*\.js$/;

const isInk = file => /node_modules[\\/]ink[\\/]/.test(file);
const replacementOf = path => join(fastText, `${basename(path, '.js')}.ts`);

/** @type {import('esbuild').Plugin} */
export const inkStandIns = {
	name: 'ink-stand-ins',
	setup(build) {
		build.onResolve({filter: /./}, ({path, importer}) => {
			if (!isInk(importer)) return undefined;
			if (replaced.test(path)) return {path: replacementOf(path)};
			return Object.hasOwn(unused, path) ? {path, namespace: 'unused'} : undefined;
		});
		build.onLoad({filter: /./, namespace: 'unused'}, ({path}) => ({contents: unused[path]}));
	},
};

/** @type {import('vitest/config').Plugin} */
export const inkStandInsForTests = {
	name: 'ink-stand-ins',
	enforce: 'pre',
	resolveId(path, importer = '') {
		if (!isInk(importer)) return undefined;
		if (replaced.test(path)) return replacementOf(path);
		return Object.hasOwn(unused, path) ? `\0${path}` : undefined;
	},
	load(id) {
		if (id.startsWith('\0')) return unused[id.slice(1)];
		// Read by Vite, each file would bring a warning that its source map has no source.
		return inkPackages.test(id) ? readFileSync(id, 'utf8') : undefined;
	},
};
