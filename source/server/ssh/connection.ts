import {once} from 'node:events';
import type {Socket} from 'node:net';
import type {Connection, ServerChannel, Session} from 'ssh2';
import {messageOf} from '../../text/message.js';
import type {ServerContext} from '../context.js';
import {describeSeconds} from '../limits.js';
import type {Log} from '../log.js';
import type {Login} from '../people/login.js';
import {barredFarewell, type Farewell} from '../visit/game-session.js';
import {reasonToBar} from './access.js';
import type {Endpoint} from './addresses.js';
import {createAllowance} from './allowance.js';
import {shakeHands} from './handshake.js';
import {answerLogin} from './login.js';
import {declineRequests, sendDisconnect} from './packets.js';
import {connectionLost, type HostedSession, hostSession} from './session.js';

export type HostedConnection = {
	end(farewell: Farewell): void;
	/** Ends the connection if the host no longer lets its guest in. */
	checkAccess(): void;
	/** Resolves when the socket has closed and the guest is out of their games. */
	readonly closed: Promise<void>;
};

type Options = {
	readonly network: string;
	readonly endpoint: Endpoint;
	readonly log: Log;
	/** Counts a further session as one more connection, and returns the way to uncount it, if there is room. */
	readonly countAnother: () => (() => void) | undefined;
};

/** How long a client has to take its goodbye. */
const graceMs: number = 3000;
const burstSeconds: number = 4;

/** A key exchange is the dearest thing to ask for, and clients need about one an hour. */
const rekeysPerSecond: number = 0.2;
const rekeyBurst: number = 5;

const tooManyKeys: string =
	'Too many keys tried. Name yours with: ssh -o IdentitiesOnly=yes -i KEY_FILE';

/** Sees one socket through from its first byte to its last. With ControlMaster it has several visits. */
export function hostConnection(
	socket: Socket,
	server: ServerContext,
	options: Options,
): HostedConnection {
	const {limits} = server;
	const {network, endpoint, log} = options;
	const sessions = new Set<HostedSession>();
	/** One for each session after the first. */
	const uncounts: (() => void)[] = [];
	let client: Connection | undefined;
	let login: Login | undefined;
	let goodbyes: Promise<unknown> = Promise.resolve();
	let isEnding: boolean = false;
	let deadline: NodeJS.Timeout | undefined;

	function setDeadline(ms: number, task: () => void): void {
		clearTimeout(deadline);
		deadline = setTimeout(task, ms);
	}

	function endSession(session: HostedSession, farewell: Farewell): void {
		if (!sessions.delete(session)) return;
		uncounts.pop()?.();
		const goodbye = session
			.close(farewell)
			.catch((error: unknown) => log(`error: ${messageOf(error)}`));
		goodbyes = Promise.all([goodbyes, goodbye]);
		if (isEnding) return;
		log(`closed: ${farewell.cause}`);
		// A master connection may wait for another visit, but not for ever.
		if (![...sessions].some(each => each.hasChannel())) {
			setDeadline(limits.loginSeconds * 1000, () => socket.destroy());
		}
	}

	function end(farewell: Farewell, isLogged: boolean = true): void {
		if (isEnding) return;
		isEnding = true;
		if (isLogged) log(`closed: ${farewell.cause}`);
		setDeadline(graceMs, () => socket.destroy());
		if (![...sessions].some(session => session.hasChannel())) {
			if (client && farewell.message && socket.writable) sendDisconnect(client, farewell.message);
			socket.end();
		}

		for (const session of sessions) endSession(session, farewell);
	}

	function cutOff(cause: string, message: string): void {
		end({departure: 'dropped', cause, message});
	}

	function abandon(cause: string): void {
		end({departure: 'dropped', cause});
		socket.destroy();
	}

	let hasHadSession: boolean = false;
	/** After a visit's own goodbye, the end of its connection is no news. */
	function lose(cause: string = connectionLost.cause): void {
		end({...connectionLost, cause}, sessions.size > 0 || !hasHadSession);
	}

	function checkAccess(): void {
		const reason = login && client?.authenticated && reasonToBar(server, login);
		if (reason) end(barredFarewell(reason));
	}

	async function drained(): Promise<void> {
		if (socket.writableNeedDrain) await once(socket, 'drain').catch(() => {});
	}

	function openSession(
		accepted: Session,
		known: Login,
		onStart: (channel: ServerChannel) => void,
	): void {
		hasHadSession = true;
		const session: HostedSession = hostSession(accepted, server, {
			login: known,
			endpoint,
			log,
			drained,
			onStart(channel: ServerChannel): void {
				clearTimeout(deadline);
				onStart(channel);
			},
			// With no channel, the only way to say why is to end the connection.
			onEnd: farewell =>
				farewell.message && !session.hasChannel() ? end(farewell) : endSession(session, farewell),
		});
		sessions.add(session);
	}

	function admit(admitted: Connection): void {
		client = admitted;
		const allowsRekey = createAllowance(rekeysPerSecond, rekeyBurst);
		const declineRequestsOn = declineRequests(admitted);
		let attempts: number = 0;
		client
			// The error's words are left out, because a client can choose them.
			.on('error', ({level}: Error & {level?: string}) => {
				lose(level === 'client-timeout' ? 'no answer' : undefined);
				socket.destroy();
			})
			.on('rekey', () => allowsRekey() || abandon('too many key exchanges'))
			.on('authentication', attempt => {
				if (++attempts > limits.loginAttempts) cutOff('too many attempts to log in', tooManyKeys);
				if (isEnding) return;
				answerLogin(attempt, server.authorizedKeys(), accepted => {
					login = {...accepted, network};
				});
			})
			.on('ready', () => {
				log(`logged in as ${login?.name} with ${login?.key ?? 'no key'}`);
				checkAccess();
			})
			.on('end', () => lose(admitted.authenticated ? undefined : 'not logged in'))
			.on('session', (accept, reject) => {
				if (isEnding || !login) return void reject();
				if (sessions.size > 0) {
					const uncount = options.countAnother();
					if (!uncount) return void reject();
					uncounts.push(uncount);
				}

				openSession(accept(), login, declineRequestsOn);
			});
	}

	setDeadline(limits.loginSeconds * 1000, () =>
		cutOff(
			'too slow to log in',
			`Log in and start within ${describeSeconds(limits.loginSeconds)}.`,
		),
	);
	const allowsBytes = createAllowance(limits.bytesPerSecond, limits.bytesPerSecond * burstSeconds);
	socket.setNoDelay(true).on('data', bytes => {
		if (socket.writableLength > limits.unreadBytes) return abandon('not reading');
		if (allowsBytes(bytes.length)) return;
		socket.pause();
		cutOff('too much input', 'Too much input came at once, so the connection is closed.');
	});
	shakeHands(socket, server, admit);

	const closed = new Promise<void>(resolve => {
		socket.once('close', () => {
			lose();
			clearTimeout(deadline);
			void goodbyes.then(() => resolve());
		});
	});
	return {end, checkAccess, closed};
}
