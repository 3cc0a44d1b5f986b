// Installs the package in each way that the readme offers, and plays through the installed command.
// The git URL gives the last commit, and the tarball gives the working tree.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {createHome} from '../test/support/home.js';
import {keys, startPty} from '../test/support/pty.js';

const root: string = fileURLToPath(new URL('..', import.meta.url));
const scratch = createHome();

function npm(cwd: string, ...args: string[]): string {
	return execFileSync('npm', ['--loglevel=error', ...args], {cwd, encoding: 'utf8'}).trim();
}

function installGlobally(prefixName: string, ...what: string[]): string[] {
	const prefix = join(scratch.path, prefixName);
	npm(scratch.path, 'install', '--global', '--prefix', prefix, ...what);
	return [join(prefix, 'bin', 'connect-four')];
}

/** The hint and the review need the worker, the kernel and the book to have been packed. */
async function playThrough(name: string, command: readonly string[]): Promise<void> {
	const home = createHome();
	const game = startPty([], {command, home});
	try {
		await game.waitFor('Red to move');
		game.press('t');
		await game.waitFor('Column 4 wins in 21');
		game.press('t', keys.enter, keys.enter, '55667');
		await game.waitFor('Red wins');
		game.press('q');
		await game.waitFor('Moves: 4455667');
		assert.equal((await game.exited).exitCode, 0);

		const [program = '', ...args] = command;
		const options = {cwd: home.path, env: home.env, encoding: 'utf8'} as const;
		const review = execFileSync(program, [...args, 'review', '--json'], options);
		assert.equal(JSON.parse(review).decisive, 4);
		console.log(`Played and reviewed a game through ${name}.`);
	} finally {
		await game.close();
		home.remove();
	}
}

try {
	const packed = npm(root, 'pack', '--pack-destination', scratch.path).split('\n').at(-1) ?? '';
	const tarball = join(scratch.path, packed);
	await playThrough('a global install of the tarball', installGlobally('tarball', tarball));
	await playThrough('npx', ['npx', '--yes', '--offline', `file:${tarball}`]);
	const url = `git+${pathToFileURL(root).href.replace(/\/$/, '')}`;
	await playThrough('a global install from git', installGlobally('git', '--allow-git=all', url));
} finally {
	scratch.remove();
}
