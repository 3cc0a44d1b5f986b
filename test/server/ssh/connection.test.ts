import {once} from 'node:events';
import {connect} from 'node:net';
import {Duplex} from 'node:stream';
import {promisify} from 'node:util';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {logIn} from '../../../scripts/harness/guest-client.js';
import {myTurn, theirTurn} from '../../../scripts/harness/playing.js';
import {keys} from '../../../scripts/harness/pty.js';
import {newKey} from '../../../scripts/harness/ssh-keys.js';
import {defaultLimits} from '../../../source/server/limits.js';
import {hostConnection} from '../../../source/server/ssh/connection.js';
import {showGuest} from '../../../source/ui/show-guest.js';
import {openSsh} from '../openssh.js';
import {testServer} from '../test-server.js';

const host = 'ann@127.0.0.1';

async function loggedIn(port) {
	const {client, socket} = await logIn(port);
	onTestFinished(() => void socket.destroy());
	const ask = (method, ...args) => promisify(client[method]).call(client, ...args);
	return {client, socket, ask};
}

describe('guests get the game and nothing else', () => {
	test('a client with no terminal is told to use -t', async () => {
		const {port, counts} = await testServer();
		const {status, stderr} = await openSsh(port).run([host, 'new']);
		expect(stderr).toContain(`Use -t, as in: ssh -t -p ${port} 127.0.0.1 new\n`);
		expect([status, counts().rooms]).toEqual([1, 0]);
	});

	test.each(['id', 'new; id', 'scp -t .'])('"%s" is refused', async command => {
		const {port} = await testServer();
		const {status, stdout, stderr} = await openSsh(port).run([host, command]);
		expect([status, stdout]).toEqual([1, '']);
		expect(stderr).toMatch(
			/^Warning: Permanently added.*\r?\nThis server only plays Connect Four.*\n$/,
		);
	});

	test('sftp is refused', async () => {
		const {port} = await testServer();
		const {stderr} = await openSsh(port).run([host], 'sftp');
		expect(stderr).toContain('subsystem request failed');
	});

	test('ports and sockets are not forwarded, in either direction', async () => {
		const {port} = await testServer();
		const {ask} = await loggedIn(port);
		const path = `${openSsh(port).home.path}/socket`;
		const prohibited = {reason: 1};
		await expect(ask('forwardOut', '127.0.0.1', 0, '127.0.0.1', port)).rejects.toMatchObject(
			prohibited,
		);
		await expect(ask('forwardIn', '127.0.0.1', 0)).rejects.toThrow('Unable to bind');
		const lenient = await logIn(port, {strictVendor: false});
		const forward = promisify(lenient.client.openssh_forwardOutStreamLocal);
		await expect(forward.call(lenient.client, path)).rejects.toMatchObject(prohibited);
		lenient.client.end();
	});

	test.each([
		[{x11: true}, 'Unable to request X11'],
		[{agentForward: true}, 'Unable to request agent forwarding'],
	])('%j is refused', async (options, message) => {
		const {port} = await testServer();
		const agent = `${openSsh(port).home.path}/no-agent`;
		const {client} = await logIn(port, {agent, authHandler: ['keyboard-interactive']});
		await expect(promisify(client.shell).call(client, {}, options)).rejects.toThrow(message);
		client.end();
	});

	test('each further channel counts as a connection', async () => {
		const {guest} = await testServer({limits: {connectionsPerAddress: 2}});
		const ann = await guest();
		const open = () => promisify(ann.client.shell).call(ann.client);
		const second = await open();
		await expect(open()).rejects.toThrow('open failure');
		second.resume().write('q');
		await once(second, 'close');
		await open();
		ann.press(keys.enter);
		await ann.waitFor('Waiting for someone');
	});

	test('with ControlMaster, a second visit and a report leave the first alone', async () => {
		const {port, log} = await testServer();
		const ssh = openSsh(port, 'ed25519');
		const shared = [
			'-o',
			'ControlMaster=auto',
			'-o',
			`ControlPath=${ssh.home.path}/master`,
			'ann@127.0.0.1',
		];
		const first = ssh.open(shared);
		await first.waitFor('Welcome, ann');
		const second = ssh.open(shared);
		await second.waitFor('Welcome, ann');
		second.press('q');
		expect((await second.exited).exitCode).toBe(0);
		expect(await ssh.run([...shared, 'status'])).toEqual({status: 0, stdout: '', stderr: ''});
		first.press(keys.enter);
		await first.waitFor('Waiting for someone');
		expect(first.output).not.toContain('failed');
		expect(log.filter(event => event.includes('connected from'))).toHaveLength(1);
	});

	test('a dumb terminal is told so', async () => {
		const {guest} = await testServer();
		await (await guest({term: 'dumb'})).waitFor('needs a full terminal');
	});
});

describe('limits', () => {
	test.each([
		[{connections: 1}, 'The server is full.'],
		[{connectionsPerAddress: 1}, 'Too many connections from your address.'],
	])('%j turns the next away with a reason, until one has gone', async (limits, reason) => {
		const {port, guest, counts} = await testServer({limits});
		const first = await guest();
		expect((await openSsh(port).run([host])).stderr).toContain(reason);
		first.drop();
		await expect.poll(() => counts().connections).toBe(0);
		await (await guest()).waitFor('Welcome');
	});

	test('a socket that says nothing is closed', async () => {
		const {port, log} = await testServer({limits: {loginSeconds: 0.05}});
		await once(connect(port, '127.0.0.1').resume(), 'close');
		expect(log).toContain('guest 1: closed: too slow to log in');
	});

	test('so is one that does not speak SSH', async () => {
		const {port, counts} = await testServer();
		const socket = connect(port, '127.0.0.1').resume();
		socket.write('GET / HTTP/1.1\r\n\r\n');
		await once(socket, 'close');
		await expect.poll(() => counts().connections).toBe(0);
	});

	test('a client that starts no game is told why it is closed, and one that plays stays', async () => {
		const {port, guest} = await testServer({limits: {loginSeconds: 1}});
		const playing = await guest();
		expect((await openSsh(port).run(['-N', host])).stderr).toContain('start within 1 second.');
		playing.press(keys.enter);
		await playing.waitFor('Waiting for someone');
	});

	test('a connection that has gone silent is dropped, and the friend is told', async () => {
		const {pair, log} = await testServer({limits: {silentSeconds: 1}});
		const {ann, bob} = await pair();
		bob.socket.pause();
		await ann.waitFor('bob lost the connection');
		expect(log).toContain('guest 2: closed: no answer');
	});

	test('a window over the limit is refused, at the start or later', async () => {
		const {guest} = await testServer();
		await (await guest({columns: 1001})).waitFor('over 1000 columns or rows');
		const ann = await guest({columns: 1000});
		await ann.waitFor(/^ {1,125}Welcome/m);
		ann.channel.setWindow(2 ** 31, 80, 0, 0);
		await ann.waitFor('over 1000 columns or rows');
	});

	test('a client that reports no size is drawn at 80 by 24', async () => {
		const {guest} = await testServer();
		const ann = await guest({columns: 200});
		await ann.waitFor(/^ {60,}Welcome/m);
		ann.channel.setWindow(0, 0, 0, 0);
		await ann.waitFor(/^ {1,4}Welcome/m);
	});

	test('a client that takes no bytes at a time is refused', async () => {
		const {port, log} = await testServer();
		const {client} = await loggedIn(port);
		const {session} = client._protocol;
		client._protocol.session = (id, window) => session.call(client._protocol, id, window, 0);
		client.shell(() => {});
		await once(client, 'close');
		expect(log).toContain('guest 1: closed: refused: packets too small');
	});

	test('key exchanges are limited', async () => {
		const {port, log} = await testServer();
		const {client} = await loggedIn(port);
		const rekey = () => setImmediate(() => client._protocol.rekey?.());
		client.on('handshake', rekey);
		rekey();
		await expect.poll(() => log).toContain('guest 1: closed: too many key exchanges');
	});
});

describe('one guest affects only their own connection', () => {
	test('a flood of keys is ignored, and the game goes on', async () => {
		const {pair, log} = await testServer({limits: {keysPerSecond: 10}});
		const {ann, bob} = await pair();
		bob.press((keys.left + keys.right).repeat(2000));
		ann.press('4');
		await Promise.all([ann.waitFor(theirTurn), bob.waitFor(myTurn)]);
		expect(log.filter(event => event.includes('ignoring keys'))).toHaveLength(1);
	});

	test('a flood of bytes ends the connection, with the terminal restored', async () => {
		const {pair} = await testServer();
		const {ann, bob} = await pair();
		bob.press('x'.repeat(400_000));
		await ann.waitFor('bob lost the connection');
		await bob.waitFor('Too much input');
		expect(bob.terminal.buffer.active.type).toBe('normal');
	});

	test('a guest who stops reading holds nobody up, and catches up afterwards', async () => {
		const {pair} = await testServer();
		const {ann, bob} = await pair();
		bob.socket.pause();
		for (let round = 0; round < 3; round++) {
			ann.press('1');
			await ann.waitFor(theirTurn);
			bob.press('2');
			await ann.waitFor(myTurn);
		}

		ann.press('1');
		await ann.waitFor('Offer a rematch');
		bob.socket.resume();
		await bob.waitFor('Offer a rematch');
	});

	test('a socket whose output piles up is closed', async () => {
		const socket = Object.assign(new Duplex({read() {}, write() {}}), {setNoDelay: () => socket});
		const log = vi.fn();
		const server = {hostKey: newKey(), limits: defaultLimits};
		const {closed} = hostConnection(socket, server, {log});
		socket.write(Buffer.alloc(defaultLimits.unreadBytes + 1));
		socket.push('SSH-');
		await closed;
		expect(log).toHaveBeenCalledWith('closed: not reading');
	});

	test.each(['starting', 'a key'])('a bug on %s is logged and not shown', async when => {
		const fail = () => {
			throw new Error('bug in /home/host/secret.js');
		};
		const {guest, log} = await testServer({
			showGuest(screen, options) {
				if (options.visit.getState().name !== 'unlucky') return showGuest(screen, options);
				if (when === 'starting') fail();
				return showGuest(screen, {...options, visit: {...options.visit, playAnyone: fail}});
			},
		});
		const [ann, unlucky] = [await guest(), await guest({username: 'unlucky'})];
		unlucky.press(keys.enter);
		await unlucky.waitFor('Something went wrong on the server.');
		expect(unlucky.output).not.toContain('secret');
		expect(log).toContain('guest 2: closed: error: bug in /home/host/secret.js');
		ann.press(keys.enter);
		await ann.waitFor('Waiting for someone');
	});
});
