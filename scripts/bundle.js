// How the command is bundled. Its one dependency at run time is libsql, for hosting.
import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';
import {swapInBundle} from './swap-plugins.js';
import {swaps as inkSwaps, meowSwaps, sshSwaps} from './swaps.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @type {import('esbuild').BuildOptions} */
const forNode = {
	absWorkingDir: root,
	bundle: true,
	platform: 'node',
	format: 'esm',
	target: 'node20',
	write: false,
};

const requireBanner =
	"import {createRequire as makeRequire} from 'node:module'; const require = makeRequire(import.meta.url);";

/** The server is one file apart, so that an upgrade cannot take a chunk from under it. */
const serverApart = {
	name: 'server-apart',
	setup(builder) {
		builder.onResolve({filter: /^\.\/serve\.js$/}, () => ({path: './server.js', external: true}));
	},
};

/**
 * esbuild makes a chunk for each set of commands that share a module, and Node takes over a
 * millisecond for each. These folders are small and wanted nearly everywhere, so they become one.
 */
const alwaysLoaded = {
	name: 'always-loaded',
	setup(builder) {
		const files = ['text', 'state', 'rules', 'match'].flatMap(folder =>
			readdirSync(join(root, 'source', folder))
				.filter(name => name.endsWith('.ts'))
				.map(name => `./source/${folder}/${name}`),
		);
		const contents = files.map(file => `import '${file}';`).join('\n');
		builder.initialOptions.inject = ['always-loaded'];
		builder.onResolve({filter: /^always-loaded$/}, ({path}) => ({path, namespace: path}));
		builder.onLoad({filter: /./, namespace: 'always-loaded'}, () => ({contents, resolveDir: root}));
	},
};

/** For the same reason, each screen that loads later counts as using all that the first frame does. */
const afterFirstFrame = {
	name: 'after-first-frame',
	setup(builder) {
		const namespace = 'later-screen';
		builder.onResolve({filter: /^\./}, ({kind, importer, path, resolveDir}) =>
			kind === 'dynamic-import' && importer.endsWith('screens.ts')
				? {path, namespace, pluginData: resolveDir}
				: undefined,
		);
		builder.onLoad({filter: /./, namespace}, ({path, pluginData: resolveDir}) => ({
			contents: `import '../show-match.js'; export * from '${path}';`,
			resolveDir,
		}));
	},
};

function bundleModules(options) {
	return build({
		...forNode,
		minify: true,
		metafile: true,
		legalComments: 'none',
		// Bundled CommonJS, such as ssh2, requires Node's own modules.
		banner: {js: requireBanner},
		define: {
			// React's development build is four times slower, and leaks.
			'process.env.NODE_ENV': '"production"',
			'process.env.DEV': '"false"',
			__dirname: '"."',
			// Yoga would fetch its own WebAssembly from a data URL, and loading `fetch` takes 50 ms.
			fetch: 'undefined',
		},
		// ssh2 does without its optional native parts. libsql finds its own in node_modules.
		external: ['cpu-features', '*.node', 'libsql'],
		...options,
	});
}

function bundleLauncher(outdir) {
	return build({
		...forNode,
		entryPoints: {cli: 'source/commands/launcher/launch.ts'},
		outdir,
		// An old Node must get as far as being told that it is too old.
		target: 'node14',
	});
}

/** Returns the files to write, of which cli.js is the one to run, and the sources that they hold. */
export async function bundle({outdir, entry, swaps = inkSwaps}) {
	const ownSwaps = entry ? swaps : {...swaps, ...meowSwaps};
	const builds = await Promise.all([
		bundleModules({
			entryPoints: {main: entry ?? 'source/cli.ts'},
			outdir,
			splitting: true,
			plugins: [serverApart, alwaysLoaded, afterFirstFrame, swapInBundle(ownSwaps)],
		}),
		bundleModules({
			entryPoints: {server: 'source/commands/serve/serve.ts'},
			outdir,
			plugins: [swapInBundle({...swaps, ...sshSwaps})],
		}),
		bundleModules({entryPoints: {index: 'source/index.ts'}, outdir}),
		bundleLauncher(outdir),
	]);
	return {
		files: builds.flatMap(({outputFiles}) => outputFiles),
		inputs: builds.flatMap(({metafile}) => Object.keys(metafile?.inputs ?? {})),
	};
}
