import {spawnSync} from 'node:child_process';
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {describe, expect, test} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {root} from '../../scripts/bundle.js';
import {licenceNotices} from '../../scripts/licences.js';
import {swaps} from '../../scripts/swaps.js';
import {temporaryHome} from '../support/command.js';

const read = path => readFileSync(join(root, path), 'utf8');
const lock = JSON.parse(read('package-lock.json'));

test("the package is not npm's connect-four, but the command keeps that name", () => {
	expect([manifest.name, lock.name]).toEqual(['connect-four-tui', 'connect-four-tui']);
	expect(Object.keys(manifest.bin)).toEqual(['connect-four']);
});

test('the lock file names no registry', () => {
	expect(
		Object.values(lock.packages).filter(({resolved}) => resolved && !resolved.startsWith('file:')),
	).toEqual([]);
});

// npm 10 would delete them, and a changed lock file stands in the way of `git pull`.
test('the lock file has no libc fields', () => {
	expect(Object.values(lock.packages).filter(({libc}) => libc)).toEqual([]);
});

test('pnpm gets the same version as npm of each package that the build edits', () => {
	for (const {file} of Object.values(swaps).flat()) {
		const [folder, name] = /^(?:.*node_modules\/)?([^/]+)/.exec(file);
		const {version} = lock.packages[`node_modules/${folder}`];
		if (manifest.devDependencies[folder] === version) continue;
		expect(read('pnpm-workspace.yaml')).toContain(`${name}@${parseInt(version, 10)}: ${version}\n`);
	}
});

describe('an old Node', () => {
	function runAs(version, ...args) {
		const home = temporaryHome();
		const disguise = join(home.path, 'disguise.cjs');
		writeFileSync(
			disguise,
			`Object.defineProperty(process.versions, 'node', {value: '${version}'})`,
		);
		const options = {cwd: root, env: home.env, encoding: 'utf8'} as const;
		return spawnSync(process.execPath, ['--require', disguise, ...args], options);
	}

	test.each([
		['18.20.5', 'dist/cli.js'],
		['20.5.1', 'dist/cli.js'],
		['20.5.1', 'scripts/prepare.js'],
	])('%s is told by %s what to install', (version, script) => {
		expect(runAs(version, script)).toMatchObject({
			status: 1,
			stderr: `connect-four: This is Node ${version}. Install Node 20.6 or later.\n`,
		});
	});

	test.each(['20.6.0', '20.10.0', '22.0.0'])('%s is new enough', version => {
		expect(runAs(version, 'dist/cli.js', '--version').stdout).toBe(`${manifest.version}\n`);
	});
});

describe('notices', () => {
	function noticesOf(files) {
		const {path} = temporaryHome();
		const all = {'node_modules/a/package.json': '{"name": "a", "version": "1.0.0"}', ...files};
		for (const [name, text] of Object.entries(all)) {
			mkdirSync(dirname(join(path, name)), {recursive: true});
			writeFileSync(join(path, name), text);
		}

		return licenceNotices(path, ['source/cli.ts', 'node_modules/a/index.js']);
	}

	test.each([
		['no licence file', {}],
		['only the name of a licence', {'node_modules/a/LICENSE': 'MIT'}],
		['only terms', {'node_modules/a/LICENSE': 'The above copyright notice shall be included'}],
	])('a package with %s fails the build', async (_, files) => {
		await expect(noticesOf(files)).rejects.toThrow(
			'a 1.0.0 is bundled without a copyright notice. Put it in scripts/notices/a.txt.',
		);
	});

	test('a NOTICE goes with its licence', async () => {
		const files = {'node_modules/a/LICENSE': 'Terms', 'node_modules/a/NOTICE': 'Copyright Ann'};
		expect(await noticesOf(files)).toBe('a 1.0.0\n\nTerms\n\nCopyright Ann');
	});

	test.each([
		['yoga-layout', 'Copyright (c) Meta Platforms'],
		['meow', 'Name: yargs-parser'],
		['assemblyscript', 'Apache License'],
	])('the build has those of %s', (name, text) => {
		const notices = read('dist/licences.txt').split(`\n${'-'.repeat(72)}\n\n`);
		expect(notices.find(notice => notice.startsWith(`${name} `))).toContain(text);
	});
});
