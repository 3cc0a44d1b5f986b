import {onTestFinished} from 'vitest';
import {defaultLimits} from '../../source/server/limits.js';
import {startServer} from '../../source/server/server.js';
import {openVault} from '../../source/server/vault/vault.js';
import {showGuest} from '../../source/ui/show-guest.js';
import {temporaryHome} from '../support/command.js';
import {createFakeEngine} from '../support/fake-engine.js';
import {connectGuest, type GuestOptions, invitationCode} from './guest-client.js';
import {newKey} from './keys.js';
import {myTurn, setPace, theirTurn} from './playing.js';
import {createTestClock} from './test-clock.js';

/** A server in this process, on loopback, which closes after the test. Only the test moves its clock. */
export async function testServer(settings = {}) {
	const {limits = {}, folder = temporaryHome().data, disk = undefined, ...options} = settings;
	const log: string[] = [];
	const clock = createTestClock();
	const hostKey = options.hostKey ?? newKey();
	const server = await startServer({
		vault: (await openVault(folder, event => log.push(event), disk)).value,
		clock,
		listenOn: {host: '127.0.0.1', port: 0},
		advertise: reached => reached,
		hostKey,
		authorizedKeys: undefined,
		limits: {...defaultLimits, ...limits},
		engine: createFakeEngine(),
		showGuest,
		log: event => log.push(event),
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

	async function restart() {
		await server.close();
		return testServer({...settings, folder, hostKey});
	}

	return {...server, port, folder, log, pass: clock.pass, guest, pair, openPair, restart};
}
