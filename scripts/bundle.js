// How the command is bundled. It has no dependencies at run time.
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';
import {inkStandIns} from './ink-stand-ins.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Bundled CommonJS expects these. */
const banner = `import {createRequire as __createRequire} from 'node:module';
const require = __createRequire(import.meta.url);`;

/** @param {import('esbuild').BuildOptions} options */
export function bundle(options) {
	return build({
		absWorkingDir: root,
		bundle: true,
		splitting: true,
		minify: true,
		platform: 'node',
		format: 'esm',
		target: 'node20',
		banner: {js: banner},
		legalComments: 'none',
		define: {
			// React's development build is four times slower, and leaks.
			'process.env.NODE_ENV': '"production"',
			'process.env.DEV': '"false"',
			// Yoga only asks whether it exists, but that alone makes Node load its HTTP client.
			fetch: 'undefined',
			__dirname: '"."',
		},
		// ssh2 does without its optional native parts.
		external: ['cpu-features', '*.node'],
		plugins: [inkStandIns],
		...options,
	});
}
