import type {Socket} from 'node:net';
import type {Connection, ServerChannel} from 'ssh2';
import {messageOf} from '../../text/message.js';
import type {Farewell} from '../guest/game-session.js';
import type {House} from '../house.js';
import {describeSeconds} from '../limits.js';
import type {Log} from '../log.js';
import type {Endpoint} from './addresses.js';
import {createAllowance} from './allowance.js';
import {shakeHands} from './handshake.js';
import {answerLogin, type Identity} from './login.js';
import {declineRequests, sendDisconnect} from './packets.js';
import {connectionLost, type HostedSession, hostSession} from './session.js';

export type HostedConnection = {
	end(farewell: Farewell): void;
	/** Resolves when the socket has closed and the guest is out of their game. */
	readonly closed: Promise<void>;
};

type Options = {readonly network: string; readonly endpoint: Endpoint; readonly log: Log};

/** How long a client has to take its goodbye. */
const graceMs: number = 3000;
const burstSeconds: number = 4;

/** A key exchange is the dearest thing to ask for, and clients need about one an hour. */
const rekeysPerSecond: number = 0.2;
const rekeyBurst: number = 5;

/** Sees one socket through from its first byte to its last, within the limits. */
export function hostConnection(socket: Socket, house: House, options: Options): HostedConnection {
	const {limits, authorizedKeys} = house;
	const {log} = options;
	let client: Connection | undefined;
	let identity: Identity | undefined;
	let session: HostedSession | undefined;
	let parting: Promise<void> | undefined;
	let deadline: NodeJS.Timeout = setTimeout(() => {
		cutOff(
			'too slow to log in',
			`Log in and start within ${describeSeconds(limits.loginSeconds)}.`,
		);
	}, limits.loginSeconds * 1000);

	async function sayGoodbye(farewell: Farewell): Promise<void> {
		if (!session?.hasChannel()) {
			if (client && farewell.message && socket.writable) sendDisconnect(client, farewell.message);
			socket.end();
		}

		await session?.close(farewell);
	}

	function end(farewell: Farewell): void {
		if (parting) return;
		log(`closed: ${farewell.cause}`);
		clearTimeout(deadline);
		deadline = setTimeout(() => socket.destroy(), graceMs);
		parting = sayGoodbye(farewell).catch((error: unknown) => log(`error: ${messageOf(error)}`));
	}

	function cutOff(cause: string, message: string): void {
		end({departure: 'dropped', cause, message});
	}

	function abandon(cause: string): void {
		end({departure: 'dropped', cause});
		socket.destroy();
	}

	function admit(admitted: Connection): void {
		client = admitted;
		const allowsRekey = createAllowance(rekeysPerSecond, rekeyBurst);
		let attempts: number = 0;
		client
			// The error's words are left out, because a client can choose them.
			.on('error', ({level}: Error & {level?: string}) => {
				abandon(level === 'client-timeout' ? 'no answer' : connectionLost.cause);
			})
			.on('rekey', () => allowsRekey() || abandon('too many key exchanges'))
			.on('authentication', attempt => {
				if (++attempts > limits.loginAttempts) {
					cutOff('too many attempts to log in', 'Too many keys tried. Name yours with ssh -i.');
				}

				if (parting) return;
				answerLogin(attempt, authorizedKeys, accepted => {
					identity = accepted;
				});
			})
			.on('ready', () => log(`logged in as ${identity?.name} with ${identity?.key ?? 'no key'}`))
			.on('end', () => {
				end(admitted.authenticated ? connectionLost : {...connectionLost, cause: 'not logged in'});
			})
			.on('session', (accept, reject) => {
				if (session || parting || !identity) return void reject();
				session = hostSession(accept(), house, {
					caller: {...identity, ...options},
					onPlaying(channel: ServerChannel): void {
						clearTimeout(deadline);
						declineRequests(admitted, channel);
					},
					onEnd: end,
				});
			});
	}

	const allowsBytes = createAllowance(limits.bytesPerSecond, limits.bytesPerSecond * burstSeconds);
	socket.setNoDelay(true).on('data', bytes => {
		if (socket.writableLength > limits.unreadBytes) return abandon('not reading');
		if (allowsBytes(bytes.length)) return;
		socket.pause();
		cutOff('too much input', 'Too much input came at once, so the connection is closed.');
	});
	shakeHands(socket, house, admit);

	const closed = new Promise<void>(resolve => {
		socket.once('close', () => {
			end(connectionLost);
			clearTimeout(deadline);
			resolve(parting);
		});
	});
	return {end, closed};
}
