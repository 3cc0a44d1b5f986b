// Installs the package in each way that the readme offers, and plays and serves through the installed command.
// The git URL gives the last commit, and the tarball gives the working tree.

import assert from 'node:assert/strict';
import {execFile, execFileSync} from 'node:child_process';
import {mkdirSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {promisify} from 'node:util';
import {connectGuest} from './harness/guest-client.js';
import {createHome, type Home} from './harness/home.js';
import {keys, startPty} from './harness/pty.js';
import {withKey} from './harness/ssh-keys.js';

const root: string = fileURLToPath(new URL('..', import.meta.url));
const scratch = createHome();

async function npm(cwd: string, ...args: string[]): Promise<string> {
	return (await promisify(execFile)('npm', ['--loglevel=error', ...args], {cwd})).stdout.trim();
}

async function installGlobally(prefixName: string, ...what: string[]): Promise<string[]> {
	const prefix = join(scratch.path, prefixName);
	await npm(scratch.path, 'install', '--global', '--prefix', prefix, ...what);
	return [join(prefix, 'bin', 'connect-four')];
}

function run([program = '', ...args]: readonly string[], home: Home, ...more: string[]): string {
	return execFileSync(program, [...args, ...more], {
		cwd: home.path,
		env: home.env,
		encoding: 'utf8',
	});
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

		assert.equal(JSON.parse(run(command, home, 'review', '--json')).decisive, 4);
		console.log(`Played and reviewed a game through ${name}.`);
	} finally {
		await game.close();
		home.remove();
	}
}

/** These need libsql, the one dependency that is not in the bundle. */
async function serveThrough(name: string, command: readonly string[]): Promise<void> {
	const home = createHome();
	const server = startPty(['serve', '--port', '0'], {command, home});
	try {
		const [, port] = /listening on [\d.]+:(\d+)/.exec(await server.waitFor('Games:')) ?? [];
		const guest = await connectGuest(Number(port), withKey('ann'));
		await guest.waitFor('Play anyone');
		guest.press('q');
		await guest.exited;
		assert.match(run(command, home, 'admin', 'people'), /^ann /m);
		console.log(`Served a guest through ${name}.`);
	} finally {
		await server.close();
		home.remove();
	}
}

async function playAndServe(name: string, command: readonly string[]): Promise<void> {
	await playThrough(name, command);
	await serveThrough(name, command);
}

/** The wrong line must fail to compile, or the types could be missing. */
async function importFrom(tarball: string): Promise<void> {
	const project = join(scratch.path, 'project');
	mkdirSync(project);
	writeFileSync(join(project, 'package.json'), '{"type": "module"}');
	writeFileSync(
		join(project, 'use.ts'),
		`import {analyse, solve} from 'connect-four-tui';
		// @ts-expect-error
		const wrong: string = await solve('4453');
		console.log(wrong, (await analyse('4453')).result);`,
	);
	await npm(project, 'install', '--offline', tarball);
	const inProject = (...args: string[]): string =>
		execFileSync(process.execPath, args, {cwd: project, encoding: 'utf8'});
	inProject(
		join(root, 'node_modules/typescript/bin/tsc'),
		'--strict',
		'--module',
		'nodenext',
		'use.ts',
	);
	assert.equal(inProject('use.js'), '-2 open\n');
	console.log('Imported the library, with its types.');
}

async function checkTarball(): Promise<void> {
	const packed = await npm(root, 'pack', '--pack-destination', scratch.path);
	const tarball = join(scratch.path, packed.split('\n').at(-1) ?? '');
	const installed = await installGlobally('tarball', tarball);
	await playAndServe('a global install of the tarball', installed);
	rmSync(join(scratch.path, 'tarball/lib/node_modules/connect-four-tui/node_modules'), {
		recursive: true,
	});
	await playThrough('an install with no libsql', installed);
	await playThrough('npx', ['npx', '--yes', '--offline', `file:${tarball}`]);
	await importFrom(tarball);
}

async function checkGit(): Promise<void> {
	const url = `git+${pathToFileURL(root).href.replace(/\/$/, '')}`;
	await playAndServe(
		'a global install from git',
		await installGlobally('git', '--allow-git=all', url),
	);
}

const results = await Promise.allSettled([checkTarball(), checkGit()]);
scratch.remove();
for (const result of results) if (result.status === 'rejected') throw result.reason;
