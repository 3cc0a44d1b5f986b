// Builds dist/ whenever npm prepares the package: on install in a clone, on pack, and from a git URL.
import {spawnSync} from 'node:child_process';
import {existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

const root = realpathSync(fileURLToPath(new URL('..', import.meta.url)));
const {env} = process;

/** Output goes to stderr, because scripts read the tarball's name from the stdout of `npm pack`. */
function runNode(...args) {
	const {status, error} = spawnSync(process.execPath, args, {cwd: root, stdio: ['ignore', 2, 2]});
	if (error) throw error;
	// It has said why.
	if (status !== 0) process.exit(1);
}

/** npm itself only warns, and its engine-strict would also hold players to the test runner's Node. */
function refuseOldNode() {
	const {engines} = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
	const lowest = engines.node.replace('>=', '');
	const {node} = process.versions;
	if (node.localeCompare(lowest, 'en', {numeric: true}) >= 0) return;
	console.error(`connect-four: This is Node ${node}. Install Node ${lowest} or later.`);
	process.exit(1);
}

/** A global install from git prepares its clone without the dev dependencies (npm/cli#8440). */
function installToolsIfMissing() {
	if (existsSync(join(root, 'node_modules', 'esbuild'))) return;
	const flags = ['--global=false', '--location=project', '--include=dev', '--ignore-scripts'];
	runNode(env.npm_execpath, 'ci', ...flags);
}

/** It also links the package's folder to that clone, unpacks through the link, and deletes the clone. */
function unlinkTemporaryClone() {
	if (!env._PACOTE_NO_PREPARE_ || env.npm_config_global !== 'true') return;
	const lib = process.platform === 'win32' ? '' : 'lib';
	const folder = join(env.npm_config_global_prefix, lib, 'node_modules', env.npm_package_name);
	if (existsSync(folder) && lstatSync(folder).isSymbolicLink() && realpathSync(folder) === root) {
		unlinkSync(folder);
		mkdirSync(folder);
	}
}

refuseOldNode();
installToolsIfMissing();
runNode(join(root, 'scripts', 'build.js'));
unlinkTemporaryClone();
