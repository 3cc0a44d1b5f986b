// The build's tools use WebAssembly too, so under `ulimit -v` it starts again as the command does.
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';

/** tsx cannot load these: it is one of those tools. */
async function importFromLauncher(name) {
	const entry = fileURLToPath(new URL(`../source/commands/launcher/${name}`, import.meta.url));
	const options = {bundle: true, platform: 'node', format: 'esm', write: false};
	const {outputFiles} = await build({...options, entryPoints: [entry]});
	return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** Resolves only in a process that fits. Any other ends when the one that it has started does. */
export async function fitAddressLimit() {
	const {isCramped, isRelaunched, relaunch} = await importFromLauncher('relaunch.ts');
	if (!isCramped() || isRelaunched()) return;
	await new Promise(() =>
		relaunch(reason => {
			console.error(`connect-four: ${reason}`);
			process.exit(1);
		}),
	);
}
