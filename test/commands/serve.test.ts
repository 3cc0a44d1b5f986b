import {execFileSync} from 'node:child_process';
import {
	cpSync,
	mkdirSync,
	readdirSync,
	readFileSync,
	rmSync,
	symlinkSync,
	writeFileSync,
} from 'node:fs';
import {dirname, join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {connectGuest, invitationCode, logIn} from '../../scripts/harness/guest-client.js';
import {killUnderPlay} from '../../scripts/harness/kill-server.js';
import {choose, myTurn, playMoves, theirTurn} from '../../scripts/harness/playing.js';
import {cliPath} from '../../scripts/harness/pty.js';
import {newKey} from '../../scripts/harness/ssh-keys.js';
import {hostFilesIn} from '../../source/server/database/folder.js';
import {loadHostKey} from '../../source/server/ssh/host-key.js';
import {openSsh} from '../server/openssh.js';
import {folderWith} from '../server/rooms/fixture.js';
import {launch, run, temporaryHome} from '../support/command.js';
import {needs} from '../support/programs.js';

const portIn = said => Number(/listening on 127\.0\.0\.1:(\d+)/.exec(said)[1]);

async function serve(args = [], options = {}) {
	const server = launch(['serve', '--port', '0', ...args], {columns: 120, ...options});
	const said = await server.waitFor('may play');
	return {server, said, port: portIn(said)};
}

test('two OpenSSH clients play, lose their connections, return and rematch', async () => {
	const {server, said, port} = await serve();
	const [annSsh, bobSsh] = [openSsh(port, 'ed25519'), openSsh(port)];
	let ann = annSsh.open(['-t', 'ann@127.0.0.1', 'new']);
	const code = invitationCode(await ann.waitFor(/join \w+/));
	let bob = bobSsh.open(['-t', 'bob@127.0.0.1', 'join', code.toLowerCase()]);
	await playMoves(ann, bob, '1212');

	ann.kill();
	await bob.waitFor('ann lost the connection');
	ann = annSsh.open(['ann@127.0.0.1']);
	await bob.waitFor(theirTurn);

	const [, returnCode] = /Return code (\w+)/.exec(bob.screen());
	bob.kill();
	await ann.waitFor('bob lost the connection');
	bob = bobSsh.open(['-t', 'bob@127.0.0.1', 'join', returnCode]);
	await playMoves(ann, bob, '121');
	await bob.waitFor('ann wins');

	await choose(bob, 'Offer a rematch');
	await choose(ann, 'Accept the rematch');
	await playMoves(bob, ann, '45');
	expect(await bob.waitFor(myTurn)).toMatch(/Red +ann +1/);

	server.kill('SIGTERM');
	for (const guest of [ann, bob]) {
		await guest.exited;
		expect(guest.terminal.buffer.active.type).toBe('normal');
		expect(guest.screen()).toMatch(/^The server has stopped\.\nYour games are kept.*^Moves: 45$/ms);
	}

	expect((await server.exited).exitCode).toBe(0);
	for (const secret of [code, returnCode])
		expect(server.output.toUpperCase()).not.toContain(secret);
	const seen = execFileSync('ssh-keygen', ['-lf', join(annSsh.home.path, 'known_hosts')]);
	expect(said).toContain(`Host key:  ${String(seen).split(' ')[1]}\n`);
});

test('it says how to connect, stops on Ctrl-C, and has the same key next time', async () => {
	const home = temporaryHome();
	const {server, said, port} = await serve([], {home});
	expect(said).toContain(`ssh -p ${port} NAME@127.0.0.1`);
	expect(said).toContain('To let other machines in, add --host 0.0.0.0');
	const ann = openSsh(port).open(['ann@127.0.0.1']);
	await choose(ann, 'Play the computer');
	await choose(ann, 'Beginner');
	ann.press('4');
	await ann.waitFor(/1\. 4 \d/);
	server.kill('SIGINT');
	await ann.waitFor(/^Moves: 4\d$/m);
	expect((await server.exited).exitCode).toBe(0);
	expect((await serve([], {home})).said).toContain(/SHA256:\S+/.exec(said)[0]);
});

test("Ctrl-S in the server's terminal holds up neither play nor SIGTERM", async () => {
	const {server, port} = await serve();
	server.press('\u0013');
	const ann = await connectGuest(port, {command: 'new'});
	const command = `join ${invitationCode(await ann.waitFor(/join \w+/))}`;
	const bob = await connectGuest(port, {command});
	await playMoves(ann, bob, '44');
	expect(server.output).not.toContain('guest 2');
	server.kill('SIGTERM');
	await ann.waitFor('The server has stopped');
	expect((await server.exited).exitCode).toBe(0);
});

test('a hang-up stops a server at a terminal, but not one under nohup', async () => {
	const {server} = await serve();
	server.kill('SIGHUP');
	expect((await server.exited).exitCode).toBe(0);

	// As a shell would, this holds the terminal open. Otherwise it hangs up while Node is starting.
	const nohup = ['sh', '-c', 'exec nohup "$@" 3<&0', 'sh'];
	const kept = launch(['serve', '--port', '0'], {command: [...nohup, process.execPath, cliPath]});
	const said = () => readFileSync(join(kept.home.path, 'nohup.out'), 'utf8');
	await expect.poll(said).toContain('may play');
	kept.kill('SIGHUP');
	await (await connectGuest(portIn(said()))).waitFor('Welcome');
	kept.kill('SIGTERM');
	await kept.exited;
	expect(said()).toContain('stopping on SIGTERM');
});

test('kill -9 under play loses no move that was shown', async () => {
	expect((await killUnderPlay(2, 2)).movesShown).toBeGreaterThan(0);
});

/** A server has been killed, with one invitation open. */
async function killedWithInvitation(whileRunning = _home => {}) {
	const home = temporaryHome();
	const {server, port} = await serve([], {home});
	const key = {privateKey: newKey().text, command: 'new'};
	const code = invitationCode(await (await connectGuest(port, key)).waitFor(/join \w+/));
	whileRunning(home);
	server.kill();
	await server.exited;
	return {home, key, code};
}

async function homeWithHostKey() {
	const home = temporaryHome();
	loadHostKey(hostFilesIn(home.data).hostKey);
	return home;
}

test('a second server on the folder exits with 1, until the first is killed', async () => {
	const {home, key, code} = await killedWithInvitation(home => {
		const second = run(['serve', '--port', '0'], {home});
		expect(second).toMatchObject({
			status: 1,
			stderr: expect.stringContaining('Another server is using'),
		});
	});
	await (await connectGuest((await serve([], {home})).port, key)).waitFor(code);
});

test('under ulimit -f 0 it plays on with its games, warns, and exits with 1', async () => {
	const {home, key, code} = await killedWithInvitation();
	const command = ['sh', '-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, cliPath];
	const {server, port} = await serve([], {home, command});
	await (await connectGuest(port, key)).waitFor(new RegExp(`${code}.*Not saved yet`, 's'));
	server.kill('SIGTERM');
	expect((await server.exited).exitCode).toBe(1);
	expect(server.screen()).toContain('could not save the latest changes to 1 game');
});

test.runIf(process.platform === 'linux').each([
	['with its games', killedWithInvitation],
	['with a database to upgrade', async () => ({home: folderWith('database-2')})],
	['with no database yet', async () => ({home: await homeWithHostKey()})],
])('a server that starts on a full disk, %s, saves once there is room', async (_, prepare) => {
	needs('prlimit');
	const {home} = await prepare();
	const command = ['sh', '-c', 'ulimit -S -f 0; exec "$@"', 'sh', process.execPath, cliPath];
	const {server, port} = await serve([], {home, command});
	const key = {privateKey: newKey().text, command: 'new', username: 'late'};
	const guest = await connectGuest(port, key);
	const code = invitationCode(await guest.waitFor(/join \w+.*Not saved yet/s));
	execFileSync('prlimit', ['--pid', String(server.pid), '--fsize=unlimited']);
	await guest.waitFor(screen => !screen.includes('Not saved yet'));
	expect(run(['admin', 'people'], {home}).stdout).toContain('late');
	server.kill();
	await server.exited;
	await (await connectGuest((await serve([], {home})).port, key)).waitFor(code);
});

test('it goes on when its files are taken from under it', async () => {
	const home = temporaryHome();
	const dist = join(home.path, 'dist');
	cpSync(dirname(cliPath), dist, {recursive: true});
	writeFileSync(join(home.path, 'package.json'), '{"type": "module"}');
	symlinkSync(join(cliPath, '../../node_modules'), join(home.path, 'node_modules'));
	const {port} = await serve([], {home, command: [process.execPath, join(dist, 'cli.js')]});
	for (const name of readdirSync(dist)) rmSync(join(dist, name));

	const [ann, bob] = [await connectGuest(port), await connectGuest(port)];
	await choose(ann, 'Learn');
	await choose(ann, 'Puzzles');
	await choose(ann, 'Next puzzle');
	await ann.waitFor('t answer');
	await choose(bob, 'Play the computer');
	await choose(bob, 'Perfect', '4');
	await bob.waitFor(/1\. 4 \d/);
});

test('a line that cannot be enforced stops no edit, and an editor’s save drops nobody', async () => {
	const home = temporaryHome();
	const [ann, bob, cat] = [newKey(), newKey(), newKey()];
	const list = (...lines) => writeFileSync(join(home.path, 'friends'), lines.join('\n'));
	const limited = `from="192.0.2.1" ${cat.line}`;
	list(`${ann.line} ann@desk`, limited);
	const {server, port} = await serve(['--authorized-keys', 'friends'], {home});
	await server.waitFor('in friends: Line 2 has the option "from"');
	const enter = (username, key) => connectGuest(port, {username, privateKey: key.text});
	await expect(enter('cat', cat)).rejects.toThrow();
	const visit = await enter('ann', ann);
	await visit.waitFor('Welcome');
	expect(run(['admin', 'people'], {home}).stdout).toContain(`${ann.fingerprint} ann@desk`);
	expect(run(['admin', 'status'], {home})).toMatchObject({
		status: 1,
		stdout: expect.stringMatching(/! Refused +Line 2/),
	});

	list();
	await setTimeout(800);
	list(ann.line, limited, bob.line);
	await server.waitFor('2 keys may now play');
	expect(visit.screen()).toContain('Welcome');
	const bobs = await enter('bob', bob);
	list(limited, bob.line);
	await visit.waitFor('no longer on this server');
	list();
	await bobs.waitFor('no longer on this server');
	await expect(enter('bob', bob)).rejects.toThrow();
});

test('a connection that is killed before it starts a command logs no error', async () => {
	const {server, port} = await serve();
	const {client, socket} = await logIn(port);
	// Through ssh2's internals, because its client sends a command with every session.
	const opened = new Promise(resolve =>
		client._protocol.session(client._chanMgr.add(resolve), 65_536, 32_768),
	);
	await opened;
	socket.destroy();
	await server.waitFor('closed:');
	await (await connectGuest(port)).waitFor('Welcome');
	expect(await server.waitFor('guest 2: logged in')).not.toContain('error');
});

test.each([
	['ecdsa', '521'],
	['rsa', '2048'],
])('Dropbear is known by its %s key of %s bits', async (type, bits) => {
	needs('dbclient', 'dropbearkey');
	const {server, port} = await serve();
	const key = join(server.home.path, 'key');
	execFileSync('dropbearkey', ['-t', type, '-s', bits, '-f', key], {stdio: 'ignore'});
	const command = ['dbclient', '-y', '-y', '-i', key, '-p', String(port)];
	await launch(['ann@127.0.0.1'], {command}).waitFor('Welcome');
	await server.waitFor('logged in as ann with SHA256');
});

test("guests see nothing of the host's own games and settings, and change none", async () => {
	const home = temporaryHome();
	const saved = new URL('../fixtures/saves/version-1/game.json', import.meta.url);
	cpSync(saved, join(home.data, 'current', 'game.json'));
	mkdirSync(home.config, {recursive: true});
	writeFileSync(join(home.config, 'settings.json'), '{"version":1,"theme":"colour-blind"}');
	const own = run(['history'], {home}).stdout;
	expect(own).not.toContain('No games');

	const ann = await connectGuest((await serve([], {home})).port, {privateKey: newKey().text});
	await choose(ann, 'History');
	await ann.waitFor('No games yet');
	ann.press('\u001b');
	await choose(ann, 'Play the computer');
	await choose(ann, 'Beginner');
	ann.press('4');
	await ann.waitFor(/1\. 4 \d/);
	ann.press('m');
	await ann.waitFor(/Theme +‹classic›/);
	expect(run(['history'], {home}).stdout).toBe(own);
});

test('the file of keys, the limits and the address are all obeyed', async () => {
	const home = temporaryHome();
	writeFileSync(join(home.path, 'friends'), newKey().line);
	const env = {CONNECT_FOUR_ADDRESS: 'games.example:22', CONNECT_FOUR_LIMITS: 'loginAttempts=1'};
	const {said, port} = await serve(['--authorized-keys', 'friends'], {home, env});
	expect(said).toContain('ssh NAME@games.example\n');
	expect((await openSsh(port).run(['127.0.0.1'])).stderr).toContain('Permission denied');
	expect((await openSsh(port, 'ed25519').run(['127.0.0.1'])).stderr).toContain(
		'-o IdentitiesOnly=yes -i',
	);
});

test('a port in use is a one-line error', async () => {
	const {port} = await serve();
	const {status, stderr} = run(['serve', '--port', String(port)]);
	expect(stderr).toMatch(
		/^connect-four: Port \d+ on 127\.0\.0\.1 is already in use\..*--port\.\n$/,
	);
	expect(status).toBe(1);
});

test.each([
	[['--authorized-keys', 'missing'], {}, 1, 'Cannot read missing'],
	[[], {CONNECT_FOUR_LIMITS: 'rooms=0'}, 2, 'rooms needs a number'],
	[[], {CONNECT_FOUR_ADDRESS: 'a b'}, 2, 'Set it to HOST or HOST:PORT'],
])('it does not start with %j %j', (args, env, exitCode, message) => {
	const home = temporaryHome();
	const {status, stdout, stderr} = run(['serve', '--port', '0', ...args], {home, env});
	expect(stderr).toContain(message);
	expect([status, stdout]).toEqual([exitCode, '']);
});
