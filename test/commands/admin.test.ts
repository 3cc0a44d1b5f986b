import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {choose, playMoves, setPace} from '../../scripts/harness/playing.js';
import {cliPath} from '../../scripts/harness/pty.js';
import {withKey} from '../../scripts/harness/ssh-keys.js';
import {withFile} from '../../source/server/database/sqlite.js';
import {run, temporaryHome} from '../support/command.js';
import {isWindows, privateMode} from '../support/programs.js';
import {serve} from './hosted.js';

test('remove ends visits and challenges, hides the name and bars the key; allow undoes it', async () => {
	const {admin, guest, pair} = await serve();
	const eveKey = withKey('eve');
	const [ann, eve] = await pair(withKey('ann'), eveKey);
	await playMoves(ann, eve, '1212121');
	for (const player of [ann, eve]) await choose(player, 'Leave this game');
	await choose(eve, 'Play anyone');
	await setPace(eve, '3 days');
	await ann.waitFor(/Challenges\n +eve/);
	expect(admin('people').stdout).toMatch(
		/^Name +Now +Games +Keys\nann +here +1 +SHA256:\S+\neve +here +1 /,
	);

	expect(admin('remove', 'EVE').status).toBe(0);
	await eve.waitFor('The host has removed you');
	await ann.waitFor(screen => /\(removed\) +1-0-0/.test(screen) && !/eve|Challenges/.test(screen));
	await choose(ann, 'History');
	expect(await ann.waitFor('ann won')).not.toMatch(/\beve\b/);
	for (const other of [{...eveKey, username: 'evie'}, {username: 'eve'}])
		await expect(guest(other)).rejects.toThrow();
	expect(admin('people').stdout).toMatch(/^eve +removed/m);

	admin('allow', 'eve');
	await expect
		.poll(() => guest(eveKey).then(back => back.waitFor('Welcome')), {interval: 200})
		.toMatch(/ann +0-0-1/);
});

test('a lost key is unlinked, and the host’s code gives its owner their name back', async () => {
	const {admin, guest} = await serve();
	const lost = withKey('ann');
	const thief = await guest(lost);
	await choose(thief, 'Link another computer');
	const [, thiefsCode] = /link (\w{10})/.exec(await thief.waitFor('It works once'));
	const [fingerprint] = /SHA256:\S+/.exec(admin('people').stdout);
	expect(admin('unlink', fingerprint).stdout).toContain('ann has no key now');
	await thief.waitFor('This key has been unlinked');
	await (await guest({...lost, username: 'other'})).waitFor('This key has been unlinked');
	await (await guest({...withKey('eve'), command: `link ${thiefsCode}`})).waitFor('does not work');

	for (const laptop of [withKey('ann'), lost]) {
		const [, command] = /ann@127.0.0.1 (link \w+)/.exec(admin('link', 'ANN').stdout);
		await (await guest({...laptop, command})).waitFor('You are ann here too');
		await (await guest(laptop)).waitFor('Welcome, ann');
	}
});

test('a guest with no key is removed by their tag, and the owner of the name stays', async () => {
	const {admin, guest} = await serve();
	const bob = await guest(withKey('bob'));
	await bob.waitFor('Welcome');
	const namesake = await guest({username: 'bob'});
	const [tagged] = /bob#\w{4}/.exec(await namesake.waitFor('Welcome'));
	expect(admin('people').stdout).toContain(tagged);
	admin('remove', tagged);
	await namesake.waitFor('The host has removed you');
	await choose(bob, 'Link another computer');
	const [, code] = /link (\w{10})/.exec(await bob.waitFor('It works once'));

	admin('remove', 'bob');
	await bob.waitFor('The host has removed you');
	await (await guest({...withKey('zed'), command: `link ${code}`})).waitFor(
		'has removed that person',
	);
});

test('backups taken under play hold whole games, and one restores with its host key', async () => {
	const {admin, pair, home, stop, log} = await serve();
	const keys = [withKey('ann'), withKey('bob')];
	const [ann, bob] = await pair(...keys);
	const file = join(home.path, 'games.backup');

	let isBackingUp = true;
	const playing = (async () => {
		for (let game = 0; isBackingUp; game++) {
			await (game % 2 === 0 ? playMoves(ann, bob, '1212121') : playMoves(bob, ann, '1212121'));
			await choose(ann, 'Offer a rematch');
			await choose(bob, 'Accept the rematch');
		}
	})();
	for (let round = 0, games = 0; round < 5 || games < 4; round++) {
		const backup = spawn(process.execPath, [cliPath, 'admin', 'backup', file], {env: home.env});
		expect(await once(backup, 'exit')).toEqual([0, null]);
		const [{json}] = await withFile(file, ({select}) => {
			[{games}] = select('SELECT count(*) AS games FROM games');
			return select('SELECT json FROM rooms');
		});
		const {match} = JSON.parse(json);
		expect(games).toBe(2 * (match.earlier.red + match.earlier.yellow + (match.ending ? 1 : 0)));
	}

	isBackingUp = false;
	await playing;
	expect(statSync(file).mode & 0o777).toBe(privateMode);
	expect(admin('restore', file)).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('A server is running'),
	});
	await stop();

	const other = await serve();
	await other.stop();
	const ownKey = readFileSync(join(other.home.data, 'host-key'), 'utf8');
	const [, aside] = /before is in (.*)\.\n/.exec(other.admin('restore', file).stdout);
	expect(readFileSync(join(aside, 'host-key'), 'utf8')).toBe(ownKey);
	expect(readdirSync(aside)).toContain('server.db');
	const restored = await serve(other.home);
	await (await restored.guest(keys[0])).waitFor(/Game \d/);
	expect(restored.log.join()).toContain(/SHA256:\S+/.exec(log.join(' '))[0]);
});

test('what is not a whole backup is neither restored nor written over', async () => {
	const {admin, home, stop, guest} = await serve();
	await (await guest(withKey('ann'))).waitFor('Welcome');
	await stop();
	const [good, torn, notes] = ['good', 'torn', 'notes'].map(name => join(home.path, name));
	admin('backup', good);
	writeFileSync(torn, readFileSync(good).subarray(0, 20_000));
	writeFileSync(notes, 'my notes '.repeat(100));
	const database = join(home.data, 'server.db');
	const pipe = join(home.path, 'pipe');
	// Windows keeps no pipes in folders, so a folder stands for what is not a file.
	if (isWindows) mkdirSync(pipe);
	else execFileSync('mkfifo', [pipe]);
	const slips = [
		['restore', torn],
		['restore', notes],
		['restore', 'missing'],
		['backup', notes],
		['backup', database],
		['backup', pipe],
	];
	for (const args of slips) {
		expect(admin(...args)).toMatchObject({
			status: 1,
			stderr: expect.stringMatching(/^connect-four: Cannot .*\n$/),
		});
	}

	expect(readFileSync(notes, 'utf8')).toContain('my notes');
	expect(admin('people').stdout).toMatch(/^ann +away +0/m);
	expect(readdirSync(home.data).filter(name => /tmp|before/.test(name))).toEqual([]);
});

test.each([
	[[], 2, 'admin takes status, people, remove NAME'],
	[['remove'], 2, 'takes one NAME'],
	[['league', 'start', 'Cup', 'ann'], 2, 'from 2 to 50 names'],
	[['people', '--board', '8x7'], 2, 'Only admin league start takes a board'],
	[['people'], 1, 'Start connect-four serve first'],
])('admin %j exits with %i', (args, status, message) => {
	expect(run(['admin', ...args])).toMatchObject({status, stderr: expect.stringContaining(message)});
});

test('admin does not call an older database missing', () => {
	const home = temporaryHome();
	cpSync(new URL('../fixtures/host/database-1', import.meta.url), home.data, {recursive: true});
	expect(run(['admin', 'people'], {home})).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('server.db is from an older version'),
	});
});
