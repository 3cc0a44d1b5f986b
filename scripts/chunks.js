// Makes the chunks that source/commands/launcher loads, and compiles them ahead of time.
import {basename} from 'node:path';
import {setFlagsFromString} from 'node:v8';
import {Script} from 'node:vm';
import {transform} from 'esbuild';
import {tsImport} from 'tsx/esm/api';

const {cachePathOf, labelOf} = await tsImport(
	'../source/commands/launcher/code-cache.ts',
	import.meta.url,
);

/** esbuild splits only ES modules, and Node 20 gives a code cache only to scripts. */
export async function chunkOf({path, text}) {
	const {code} = await transform(text.replace(/^#!.*/, ''), {
		format: 'cjs',
		target: 'node20',
		minify: true,
		supported: {'dynamic-import': false},
		define: {'import.meta': 'importMeta'},
	});
	const script = `(function (module, require, importMeta) {'use strict';${code}})`;
	return {path, contents: Buffer.from(script)};
}

export function codeCacheOf({path, contents}) {
	// Left to itself, V8 compiles a function only when it is first called.
	setFlagsFromString('--no-lazy');
	const script = new Script(contents.toString(), {filename: basename(path)});
	// A cache fits only the flags that it is written under.
	setFlagsFromString('--lazy');
	const cache = Buffer.concat([labelOf(contents), script.createCachedData()]);
	return {path: cachePathOf(path), contents: cache};
}
