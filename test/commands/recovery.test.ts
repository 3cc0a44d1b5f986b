import {spawnSync} from 'node:child_process';
import {
	chmodSync,
	cpSync,
	existsSync,
	readdirSync,
	readFileSync,
	rmSync,
	truncateSync,
	writeFileSync,
} from 'node:fs';
import {join} from 'node:path';
import {afterAll, describe, expect, test} from 'vitest';
import {createHome, type Home} from '../../scripts/harness/home.js';
import {choose} from '../../scripts/harness/playing.js';
import {cliPath} from '../../scripts/harness/pty.js';
import {withKey} from '../../scripts/harness/ssh-keys.js';
import {connect} from '../../source/server/database/sqlite.js';
import {folderWith, testServices} from '../server/rooms/fixture.js';
import {run, temporaryHome} from '../support/command.js';
import {isWindows, needs, needsUnix} from '../support/programs.js';
import {serve} from './hosted.js';

let original: Home | undefined;
afterAll(() => original?.remove());

async function makeOriginal() {
	const home = folderWith('database-2');
	await (await testServices({}, home.data)).close();
	expect(run(['admin', 'backup', 'good'], {home}).status).toBe(0);
	const kept = createHome();
	cpSync(home.path, kept.path, {recursive: true});
	return kept;
}

/** A stopped server that ann and bob have played on, and its backup. */
async function usedFolder() {
	original ??= await makeOriginal();
	const copy = temporaryHome();
	cpSync(original.path, copy.path, {recursive: true});
	for (const suffix of ['-wal', '-shm'])
		rmSync(join(copy.data, `server.db${suffix}`), {force: true});
	return {
		home: copy,
		file: name => join(copy.data, name),
		admin: (...args) => run(['admin', ...args], {home: copy}),
	};
}

const start = home => run(['serve', '--port', '0'], {home});

describe('a server refuses to start', () => {
	const overwrite = path => writeFileSync(path, readFileSync(path).fill(7, 30_000, 60_000));
	test.each([
		['server.db', 'missing', rmSync],
		['server.db', 'empty', truncateSync],
		['server.db', 'damaged', overwrite],
		['host-key', 'missing', rmSync],
	])('if %s is %s, and both cures work', async (name, how, spoil) => {
		const {home, file, admin} = await usedFolder();
		const good = readFileSync(join(home.path, 'good'));
		spoil(file(name));
		expect(start(home)).toMatchObject({
			status: 1,
			stderr: expect.stringMatching(
				new RegExp(`${name} is ${how}.*admin restore.*admin start-afresh`),
			),
		});
		expect(admin('backup', 'good').status).toBe(1);

		expect(admin('start-afresh').status).toBe(0);
		await (await serve(home)).stop();
		expect(admin('people').stdout.includes('bob')).toBe(name === 'host-key');
		if (name === 'server.db') {
			expect(admin('backup', 'good').stderr).toContain('a backup of another database');
			expect(readFileSync(join(home.path, 'good'))).toEqual(good);
		}

		expect(admin('restore', 'good').status).toBe(0);
		expect(admin('start-afresh').stderr).toContain('Nothing is lost');
		expect(admin('people').stdout).toContain('bob');
	});

	test.each([0o400, 0o000])('if server.db has mode %o', async mode => {
		const {home, file} = await usedFolder();
		chmodSync(file('server.db'), mode);
		// Root may write to anything, unless it gives that up.
		const asUser =
			process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
		needs(...asUser);
		const [program, ...args] = [...asUser, process.execPath, cliPath, 'serve', '--port', '0'];
		expect(
			spawnSync(program, args, {env: home.env, encoding: 'utf8', timeout: 20_000}),
		).toMatchObject({
			status: 1,
			stderr: `connect-four: Cannot use ${file('server.db')}: ${isWindows ? 'operation not permitted' : 'permission denied'}. Let this user read and write it: on Linux or macOS, with chown and chmod.\n`,
		});
	});

	test('but not after a restore that failed in a new folder', async () => {
		const home = temporaryHome();
		expect(run(['admin', 'restore', 'missing'], {home}).status).toBe(1);
		expect((await serve(home)).admin('status').stdout).toContain('All is well');
	});
});

test.each([['server.db-wal'], ['server.db'], ['']])(
	'deleting %j under a server loses nothing',
	async name => {
		needsUnix('way to delete an open database');
		const {home, guest, admin, stop, log, child} = await serve();
		const [ann, hostKey] = [withKey('ann'), readFileSync(join(home.data, 'host-key'))];
		await (await guest(ann)).waitFor('Welcome');
		// Or it would write its files again while the folder is being deleted.
		child.kill('SIGSTOP');
		rmSync(join(home.data, name), {recursive: true});
		child.kill('SIGCONT');
		await expect.poll(() => log.join(), {timeout: 10_000}).toContain('have been written again');
		await (await guest(withKey('bob'))).waitFor('Welcome');
		expect(admin('status').status).toBe(0);
		await stop('SIGKILL');
		expect(admin('people').stdout).toMatch(/ann.*bob/s);
		expect(readFileSync(join(home.data, 'host-key'))).toEqual(hostKey);
	},
);

test.each([false, true])(
	'a restore keeps out whoever has been put out since (database lost: %s)',
	async isLost => {
		const {home, guest, admin, stop} = await serve();
		const [ann, bob, late] = ['ann', 'bob', 'late'].map(withKey);
		for (const key of [ann, bob]) await (await guest(key)).waitFor('Welcome');
		admin('backup', 'good');
		await (await guest(late)).waitFor('Welcome');
		const [annsKey] = /SHA256:\S+/.exec(admin('people').stdout);
		for (const args of [
			['unlink', annsKey],
			['remove', 'bob'],
			['remove', 'late'],
		])
			admin(...args);
		await stop();
		if (isLost) rmSync(join(home.data, 'server.db'));
		const {stdout} = admin('restore', 'good');
		expect(stdout).toContain('still kept out: bob and late.');
		expect(stdout).toContain(`still kept out: ${annsKey}.`);
		const restored = await serve(home);
		await (await restored.guest(ann)).waitFor('has been unlinked');
		for (const key of [bob, {...late, username: 'anew'}])
			await expect(restored.guest(key)).rejects.toThrow();
	},
);

/** Kills the command at its nth rename. */
function killedAt(nth, home, ...args) {
	const killer = `import fs from 'node:fs'; import module from 'node:module';
		const rename = fs.renameSync; let count = 0;
		fs.renameSync = (...paths) => (++count === ${nth} ? process.kill(process.pid, 'SIGKILL') : rename(...paths));
		module.syncBuiltinESMExports();`;
	const options = {env: home.env, cwd: home.path};
	return (
		spawnSync(
			process.execPath,
			['--import', `data:text/javascript,${encodeURIComponent(killer)}`, cliPath, 'admin', ...args],
			options,
		).status !== 0
	);
}

test('a restore that is killed at any step leaves the old data or the new, with its key', async () => {
	const {home: other} = await usedFolder();
	const old = await serve();
	await (await old.guest(withKey('old'))).waitFor('Welcome');
	await old.stop('SIGKILL');
	const keyIn = home => readFileSync(join(home.data, 'host-key'), 'utf8');
	const outcomes = [];
	for (let nth = 1, wasKilled = true; wasKilled; nth++) {
		const home = temporaryHome();
		cpSync(old.home.data, home.data, {recursive: true, filter: path => !path.endsWith('.sock')});
		wasKilled = killedAt(nth, home, 'restore', join(other.path, 'good'));
		const [, name] = /^(old|bob) /m.exec(run(['admin', 'people'], {home}).stdout);
		expect(keyIn(home)).toBe(keyIn(name === 'old' ? old.home : other));
		expect(readdirSync(home.data).join()).not.toContain('incoming');
		outcomes.push(name);
	}

	expect(outcomes.join(' ')).toMatch(/^old( bob){5,}$/);
});

test('the next backup clears away what a killed one left, whatever its name', async () => {
	const {home, admin} = await usedFolder();
	const drafts = () => readdirSync(home.path).filter(name => name.includes('.tmp'));
	killedAt(1, home, 'backup', 'monday');
	expect([drafts().length, existsSync(join(home.path, 'monday'))]).toEqual([1, false]);
	admin('backup', 'tuesday');
	expect(drafts()).toEqual([]);
});

test('an older database is backed up as it is, and that backup restores and may be replaced', async () => {
	const home = folderWith('database-2');
	const admin = (...args) => run(['admin', ...args], {home});
	expect(
		[admin('backup', 'old'), admin('restore', 'old'), admin('backup', 'old')].map(
			({status}) => status,
		),
	).toEqual([0, 0, 0]);
	expect(admin('people').stdout).toMatch(/^bob +away +1/m);
});

test('while saving is behind, status and a backup say what is lacking', async () => {
	const {home, guest, admin} = await serve();
	const ann = await guest(withKey('ann'));
	await ann.waitFor('Welcome');
	expect(admin('backup', 'good').status).toBe(0);
	expect(admin('status')).toMatchObject({
		status: 0,
		stdout: expect.stringMatching(/1 guest\n.*Last backup +\d.* UTC, to .*good\n/s),
	});
	const other = await connect(join(home.data, 'server.db'));
	other.exec('BEGIN IMMEDIATE');
	await choose(ann, 'Invite a friend');
	await ann.waitFor('Not saved yet');
	const lacking = 'the latest changes to 1 game between guests';
	expect(admin('backup', 'good')).toMatchObject({
		status: 1,
		stdout: expect.stringContaining(`lacks ${lacking}`),
	});
	expect(admin('status')).toMatchObject({
		status: 1,
		stdout: expect.stringMatching(`! Unsaved +${lacking}`),
	});
	other.exec('ROLLBACK');
});
