// How the command is bundled. It has no dependencies at run time.
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';
import {chunkOf, codeCacheOf} from './chunks.js';
import {swaps as allSwaps} from './ink-swaps.js';
import {swapInBundle} from './swap-plugins.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @type {import('esbuild').BuildOptions} */
const forNode = {
	absWorkingDir: root,
	bundle: true,
	platform: 'node',
	target: 'node20',
	write: false,
};

function bundleModules(entry, outdir, swaps) {
	return build({
		...forNode,
		entryPoints: {main: entry},
		outdir,
		format: 'esm',
		splitting: true,
		minify: true,
		metafile: true,
		legalComments: 'none',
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

async function launcherFiles(outdir) {
	const {outputFiles} = await build({
		...forNode,
		entryPoints: {cli: 'source/commands/launcher/launch.ts'},
		outdir,
		format: 'cjs',
		// An old Node must get as far as being told that it is too old.
		target: 'node12',
	});
	// CommonJS spares Node from starting its loader of ES modules.
	return [{path: join(outdir, 'package.json'), contents: '{"type": "commonjs"}\n'}, ...outputFiles];
}

/** Returns the files to write, of which cli.js is the one to run, and the sources that they hold. */
export async function bundle({outdir, entry = 'source/cli.ts', swaps = allSwaps}) {
	const {outputFiles, metafile} = await bundleModules(entry, outdir, swaps);
	const chunks = await Promise.all(outputFiles.map(chunkOf));
	return {
		files: [...chunks, ...chunks.map(codeCacheOf), ...(await launcherFiles(outdir))],
		inputs: Object.keys(metafile.inputs),
	};
}
