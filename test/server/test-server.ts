import {onTestFinished} from 'vitest';
import {defaultLimits} from '../../source/server/limits.js';
import {startServer} from '../../source/server/server.js';
import {showGuest} from '../../source/ui/show-guest.js';
import {createFakeEngine} from '../support/fake-engine.js';
import {connectGuest, type GuestOptions, invitationCode} from './guest-client.js';
import {newKey} from './keys.js';
import {myTurn, theirTurn} from './playing.js';

/** A server in this process, on loopback, which closes after the test. */
export async function testServer({limits = {}, ...options} = {}) {
	const log: string[] = [];
	const server = await startServer({
		listenOn: {host: '127.0.0.1', port: 0},
		advertise: reached => reached,
		hostKey: newKey(),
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

	return {...server, port, log, guest, pair};
}
