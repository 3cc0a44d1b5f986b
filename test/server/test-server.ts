import {once} from 'node:events';
import {text} from 'node:stream/consumers';
import {promisify} from 'node:util';
import {onTestFinished} from 'vitest';
import {
	connectGuest,
	type GuestOptions,
	invitationCode,
	logIn,
} from '../../scripts/harness/guest-client.js';
import {myTurn, setPace, theirTurn} from '../../scripts/harness/playing.js';
import {openDatabase} from '../../source/server/database/database.js';
import {defaultLimits} from '../../source/server/limits.js';
import {startServer} from '../../source/server/server.js';
import {showGuest, showSignIn} from '../../source/ui/show-guest.js';
import {temporaryHome} from '../support/command.js';
import {createFakeEngine} from '../support/fake-engine.js';
import {createTestClock} from './test-clock.js';

/** A server in this process, on loopback, which closes after the test. Only the test moves its clock. */
export async function testServer(settings = {}) {
	const {limits = {}, folder = temporaryHome().data, disk = undefined, ...options} = settings;
	const log: string[] = [];
	const clock = createTestClock();
	const shared = {limits: {...defaultLimits, ...limits}, log: event => log.push(event)};
	const opened = await openDatabase(folder, {
		...shared,
		wrapCommit: disk?.wrapCommit,
	});
	const server = await startServer({
		...shared,
		database: opened.value,
		clock,
		listenOn: {host: '127.0.0.1', port: 0},
		advertise: reached => reached,
		authorizedKeys: undefined,
		engine: createFakeEngine(),
		showGuest,
		showSignIn,
		...options,
	});
	onTestFinished(server.close);
	const {port} = server.endpoint;

	async function guest(options: GuestOptions = {}) {
		const connected = await connectGuest(port, options);
		onTestFinished(connected.drop);
		return connected;
	}

	/** Ann is red, Bob is yellow, and both see the board. */
	async function pair(red: GuestOptions = {}, yellow: GuestOptions = {}) {
		const ann = await guest({username: 'ann', command: 'new', ...red});
		const code = invitationCode(await ann.waitFor(/join \w+/));
		const bob = await guest({username: 'bob', command: `join ${code}`, ...yellow});
		await Promise.all([ann.waitFor(myTurn), bob.waitFor(theirTurn)]);
		return {ann, bob, code};
	}

	/** The same, by way of a challenge at the given pace. */
	async function openPair(pace = 'no clock', red: GuestOptions = {}, yellow: GuestOptions = {}) {
		const ann = await guest({username: 'ann', command: 'play', ...red});
		await setPace(ann, pace);
		const bob = await guest({username: 'bob', command: 'play', ...yellow});
		await Promise.all([ann.waitFor(myTurn), bob.waitFor(theirTurn)]);
		return {ann, bob};
	}

	/** A command that needs no terminal, to its end. */
	async function report(command: string, options: GuestOptions = {}) {
		const {client} = await logIn(port, options);
		const channel = await promisify(client.exec).call(client, command, {env: options.env});
		const said = [text(channel), text(channel.stderr)];
		const [[status], stdout, stderr] = await Promise.all([once(channel, 'close'), ...said]);
		client.end();
		return {status, stdout, stderr};
	}

	async function restart() {
		await server.close();
		return testServer({...settings, folder});
	}

	return {
		...server,
		hostKey: opened.value.hostKey,
		port,
		folder,
		log,
		pass: clock.pass,
		guest,
		pair,
		openPair,
		report,
		restart,
	};
}
