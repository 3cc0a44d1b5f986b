// Swaps the slow or unused parts of Ink as it is bundled. See docs/architecture.md.
import {basename, join} from 'node:path';
import {fileURLToPath} from 'node:url';

const fastText = fileURLToPath(new URL('../source/ui/runtime/fast-text', import.meta.url));

/** Ink's text measuring and drawing, which source/ui/runtime/fast-text does for less. */
const replaced = /^(?:\.\/(?:output|measure-text|wrap-text|sanitize-ansi)\.js|widest-line)$/;

/** Ink loads these at start-up, but never needs them with our streams and our error boundary. */
const unused = {
	'./devtools.js': '',
	'./ErrorOverview.js': 'export default () => null;',
	'cli-cursor': 'export default {show() {}, hide() {}};',
	'patch-console': 'export default () => () => {};',
	'signal-exit': 'export default () => () => {};',
	'terminal-size': 'export default () => undefined;',
	'wrap-ansi': 'export default text => text;',
};

/** @type {import('esbuild').Plugin} */
export const inkStandIns = {
	name: 'ink-stand-ins',
	setup(build) {
		build.onResolve({filter: /./}, ({path, importer}) => {
			if (!/node_modules[\\/]ink[\\/]/.test(importer)) return undefined;
			if (replaced.test(path)) return {path: join(fastText, `${basename(path, '.js')}.ts`)};
			return Object.hasOwn(unused, path) ? {path, namespace: 'unused'} : undefined;
		});
		build.onLoad({filter: /./, namespace: 'unused'}, ({path}) => ({contents: unused[path]}));
	},
};
