// How the command is bundled. It has no dependencies at run time.
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';
import {swaps as allSwaps} from './ink-swaps.js';
import {swapInBundle} from './swap-plugins.js';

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

function bundleModules(entry, outdir, swaps) {
	return build({
		...forNode,
		entryPoints: {main: entry},
		outdir,
		splitting: true,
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
		},
		// ssh2 does without its optional native parts.
		external: ['cpu-features', '*.node'],
		plugins: [swapInBundle(swaps)],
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
export async function bundle({outdir, entry = 'source/cli.ts', swaps = allSwaps}) {
	const builds = await Promise.all([bundleModules(entry, outdir, swaps), bundleLauncher(outdir)]);
	return {
		files: builds.flatMap(({outputFiles}) => outputFiles),
		inputs: Object.keys(builds[0].metafile.inputs),
	};
}
