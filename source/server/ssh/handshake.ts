import type {Socket} from 'node:net';
import ssh2, {type Connection, type ServerConfig} from 'ssh2';
import type {ServerContext} from '../context.js';
import {joinWrites} from './joined-writes.js';
import {softwareName} from './packets.js';

const keepaliveCountMax: number = 3;

const algorithms: ServerConfig['algorithms'] = {
	// The older exchanges take so long that every other guest would feel them.
	kex: [
		// The client's order decides. Ours only says whether its guessed first packet was right, and
		// ssh2 discards that packet even if it was (RFC 4253, 7), so we lead with what nobody guesses.
		'ecdh-sha2-nistp384',
		'curve25519-sha256',
		'curve25519-sha256@libssh.org',
		'ecdh-sha2-nistp256',
	],
	// Compressed input would slip past the limit on bytes.
	compress: ['none'],
};

/** Starts SSH on a socket, and calls back once the other end has shown that it speaks it too. */
export function shakeHands(
	socket: Socket,
	{hostKey, limits}: ServerContext,
	onClient: (client: Connection) => void,
): void {
	const config = {
		hostKeys: [hostKey.text],
		ident: softwareName,
		algorithms,
		keepaliveInterval: (limits.silentSeconds * 1000) / (keepaliveCountMax + 1),
		keepaliveCountMax,
	};
	joinWrites(socket);
	// ssh2 does not say which socket a client came on, so each socket gets a server of its own.
	new ssh2.Server(config, onClient).injectSocket(socket);
}
