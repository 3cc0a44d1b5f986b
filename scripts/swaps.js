// What we change in Ink and its packages, for the bundle and the tests alike, and in meow and ssh2.
// `npm run bench swaps` measures those that are for speed; one that gains under 10% in time, start-up and memory alike should go.
import {fileURLToPath} from 'node:url';

function quotedPath(name) {
	const url = new URL(`../source/ui/runtime/fast-text/${name}.ts`, import.meta.url);
	return JSON.stringify(fileURLToPath(url));
}

function standIn(name) {
	return [[/^.*$/s, `export {default} from ${quotedPath(name)};`]];
}

function importing(name, file) {
	return [/^/, `import {${name}} from ${quotedPath(file)};`];
}

/** @type {import('./swaps.js').Swaps} */
export const swaps = {
	grid: [{file: 'ink/build/output.js', sha256: 'de9078c7fc64', edits: standIn('output')}],

	// A stream that has `showFrame` gets the grid's cells, and no text is made. This needs our grid.
	'frames as cells': [
		{
			file: 'ink/build/ink.js',
			sha256: 'd0402b8f4ed6',
			edits: [
				importing('drawFrame', 'draw-frame'),
				[
					'const startTime =',
					`const {showFrame} = this.options.stdout;
					if (showFrame) return showFrame(drawFrame(this.rootNode));
					const startTime =`,
				],
			],
		},
	],

	width: [
		{file: 'string-width/index.js', sha256: 'abc20775da6b', edits: standIn('string-width')},
		{
			file: 'wrap-ansi/node_modules/string-width/index.js',
			sha256: '16421893c66e',
			edits: standIn('string-width'),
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

	// It takes over 18 signals, and ends the process for some that we mean to outlive, as SIGXFSZ.
	// Ink wants it only to tidy a terminal that it never touches here.
	'no signal handlers': [
		{
			file: 'signal-exit/index.js',
			sha256: '7cc6f6a1e14d',
			edits: [[/^.*$/s, 'export default () => () => {};']],
		},
	],

	// With DEV=true in a player's environment, Ink would look for React's developer tools.
	'no developer tools': [
		{
			file: 'ink/build/reconciler.js',
			sha256: '33206e5904be',
			edits: [
				["await import('./devtools.js');", ''],
				['await loadPackageJson()', '{}'],
			],
		},
	],
};

/** For the command's bundle alone. @type {import('./swaps.js').Swaps} */
export const meowSwaps = {
	// It loads npm's checks of a package.json, with every licence's name, only to title the process.
	'no package checks': [
		{
			file: 'meow/build/dependencies.js',
			sha256: 'b8a6bc10fd20',
			edits: [['normalizeExports = requireNormalize();', 'normalizeExports = () => {};']],
		},
	],
};

/** For the server's bundle alone. @type {import('./swaps.js').Swaps} */
export const sshSwaps = {
	// It knows a session with no channel by its class's name, which a minified bundle changes.
	'unstarted sessions': [
		{
			file: 'ssh2/lib/utils.js',
			sha256: 'bbae8286bc64',
			edits: [["channel.constructor.name === 'Session'", '!channel.incoming']],
		},
	],
	// Its list of signature algorithms lacks a comma, so Dropbear would not offer a P-521 key.
	'signature algorithms': [
		{
			file: 'ssh2/lib/protocol/Protocol.js',
			sha256: 'c1104b49087d',
			edits: [["+ 'rsa-sha2-512,", "+ ',rsa-sha2-512,"]],
		},
	],
};
