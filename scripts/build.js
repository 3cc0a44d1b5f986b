// Builds dist/: the command, the library, the engine's files and the notices of what is bundled.
import {chmod, readdir, readFile, rm} from 'node:fs/promises';
import {basename, join} from 'node:path';
import {buildEngine, writeAtomically} from './build-engine.js';
import {fitAddressLimit} from './fit-address-limit.js';
import {licenceNotices} from './licences.js';

await fitAddressLimit();
const {bundle, root} = await import('./bundle.js');
const dist = join(root, 'dist');

const [{files, inputs}, engine] = await Promise.all([bundle({outdir: dist}), buildEngine(dist)]);
const notices = await licenceNotices(root, [...inputs, ...engine.inputs]);
files.push({path: join(dist, 'licences.txt'), contents: notices});
for (const copied of ['api.d.ts', 'bots/run-agent.py', 'bots/run-agent.mjs']) {
	const contents = await readFile(join(root, 'source', copied));
	files.push({path: join(dist, basename(copied)), contents});
}

await Promise.all(files.map(({path, contents}) => writeAtomically(path, contents)));
await chmod(join(dist, 'cli.js'), 0o755);

// Chunks are named for their contents, so an earlier build's would pile up.
const built = [...engine.paths, ...files.map(({path}) => path)];
const stale = (await readdir(dist))
	.map(name => join(dist, name))
	.filter(path => !built.includes(path));
await Promise.all(stale.map(path => rm(path, {force: true})));
