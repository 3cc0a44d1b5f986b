import {execFileSync} from 'node:child_process';
import {cpSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {connectGuest, invitationCode} from '../server/guest-client.js';
import {newKey} from '../server/keys.js';
import {killUnderPlay} from '../server/kill-rounds.js';
import {openSsh} from '../server/openssh.js';
import {choose, myTurn, playMoves, theirTurn} from '../server/playing.js';
import {launch, run, temporaryHome} from '../support/command.js';
import {cliPath} from '../support/pty.js';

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
	await bob.waitFor('Red wins');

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

test("a second server on the folder stores nothing, says so, and leaves the first's games", async () => {
	const home = temporaryHome();
	const first = await serve([], {home});
	const key = {privateKey: newKey().text, command: 'new'};
	const code = invitationCode(await (await connectGuest(first.port, key)).waitFor(/join \w+/));

	const second = await serve([], {home});
	expect(second.said).toContain('NOT SAVED: another server is using');
	expect(await (await connectGuest(second.port, key)).waitFor('Not saved')).not.toContain(code);
	for (const {server} of [second, first]) {
		server.kill();
		await server.exited;
	}

	await (await connectGuest((await serve([], {home})).port, key)).waitFor(code);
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
	expect((await openSsh(port, 'ed25519').run(['127.0.0.1'])).stderr).toContain('Too many keys');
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
	[['--authorized-keys', 'friends'], {}, 1, 'In friends, line 1 has the option "from"'],
	[[], {CONNECT_FOUR_LIMITS: 'rooms=0'}, 2, 'rooms needs a number'],
	[[], {CONNECT_FOUR_ADDRESS: 'a b'}, 2, 'Set it to HOST or HOST:PORT'],
])('it does not start with %j %j', (args, env, exitCode, message) => {
	const home = temporaryHome();
	writeFileSync(join(home.path, 'friends'), `from="127.0.0.1" ${newKey().line}`);
	const {status, stdout, stderr} = run(['serve', '--port', '0', ...args], {home, env});
	expect(stderr).toContain(message);
	expect([status, stdout]).toEqual([exitCode, '']);
});
