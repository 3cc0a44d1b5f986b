// Builds the engine's files: the WebAssembly kernels, their weights, the worker and the book.
import {createHash, randomUUID} from 'node:crypto';
import {existsSync} from 'node:fs';
import {mkdir, readdir, readFile, rename, writeFile} from 'node:fs/promises';
import {dirname, join, resolve} from 'node:path';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const engine = join(root, 'source', 'engine');
const cache = join(root, 'node_modules', '.cache', 'connect-four');

/** A program that is running from the folder never sees half a file. */
export async function writeAtomically(path, contents) {
	const draft = `${path}.${randomUUID()}`;
	await mkdir(dirname(path), {recursive: true});
	await writeFile(draft, contents);
	await rename(draft, path);
}

async function fingerprintOfKernel(folder, flags) {
	const hash = createHash('sha256').update(flags.join(' '));
	hash.update(await readFile(join(root, 'node_modules', 'assemblyscript', 'package.json')));
	for (const name of (await readdir(folder)).sort()) {
		hash.update(name).update(await readFile(join(folder, name)));
	}

	return hash.digest('hex');
}

/** A build without SIMD takes NAME-without-simd.ts, where there is one, in the place of NAME.ts. */
function readSource(path, simd) {
	const standIn = path.replace(/\.ts$/, '-without-simd.ts');
	return readFile(!simd && existsSync(standIn) ? standIn : path, 'utf8').catch(() => null);
}

/**
 * Returns a kernel's WebAssembly, from the cache if its sources have not changed.
 * @param {{kernel?: 'classic' | 'general', tuning?: boolean, simd?: boolean}} options `tuning`
 * makes it report what the tuner needs.
 * @returns {Promise<Uint8Array>}
 */
export async function compileKernel({kernel = 'classic', tuning = false, simd = true} = {}) {
	const folder = join(engine, kernel, 'kernel');
	const flags = ['-O3', '--runtime', 'stub', '--noAssert', '--use', 'abort='];
	// Warning 112 is about passing vectors to JavaScript, which no kernel does.
	if (simd) flags.push('--enable', 'simd', '--disableWarning', '112');
	if (tuning) flags.push('--use', 'TUNING=1');
	const cached = join(cache, `${await fingerprintOfKernel(folder, flags)}.wasm`);
	if (existsSync(cached)) return readFile(cached);

	const {main} = await import('assemblyscript/asc');
	let code;
	const {error, stderr} = await main(['exports.ts', '--baseDir', folder, '-o', 'wasm', ...flags], {
		readFile: (name, base) => readSource(resolve(base, name), simd),
		writeFile(_name, contents) {
			code = contents;
		},
	});
	if (error) throw new Error(`The ${kernel} kernel does not compile:\n${stderr}`);
	await writeAtomically(cached, code);
	return code;
}

function bundleWorker() {
	return build({
		absWorkingDir: root,
		entryPoints: [join(engine, 'worker', 'worker.ts')],
		bundle: true,
		platform: 'node',
		format: 'esm',
		target: 'node20',
		write: false,
		metafile: true,
	});
}

/** Writes the files, and returns their paths and the sources that they hold. */
export async function buildEngine(outdir) {
	const {outputFiles, metafile} = await bundleWorker();
	const files = {
		'kernel.wasm': await compileKernel(),
		'kernel-without-simd.wasm': await compileKernel({simd: false}),
		'general.wasm': await compileKernel({kernel: 'general'}),
		'general-without-simd.wasm': await compileKernel({kernel: 'general', simd: false}),
		'general-weights.bin': readFile(join(engine, 'general', 'weights.bin')),
		'worker.mjs': outputFiles[0].contents,
		'weights.bin': readFile(join(engine, 'classic', 'weights.bin')),
		'book.bin': readFile(join(engine, 'classic', 'book.bin')),
	};
	await Promise.all(
		Object.entries(files).map(async ([name, contents]) =>
			writeAtomically(join(outdir, name), await contents),
		),
	);
	// The kernel holds a little of its compiler's library.
	const inputs = [...Object.keys(metafile.inputs), 'node_modules/assemblyscript/std'];
	return {paths: Object.keys(files).map(name => join(outdir, name)), inputs};
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildEngine(join(root, 'dist'));
