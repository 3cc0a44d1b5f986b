// The SSH messages that ssh2 has no way to send. Only this file relies on its internals.
import type {Connection, ServerChannel} from 'ssh2';
import {keyTypes} from './public-key.js';

type Internals = {
	readonly _protocol: {
		readonly _cipher: {encrypt(packet: Buffer): void};
		readonly _packetRW: {
			readonly write: {
				readonly allocStartKEX: number;
				alloc(length: number, force: true): Buffer;
				finalize(packet: Buffer, force: true): Buffer;
			};
		};
	};
};

const messageTypes = {disconnect: 1, extensionInfo: 7} as const;
const disconnectReasons = {byApplication: 11, tooManyConnections: 12} as const;

export const softwareName: string = 'connect_four';

function uint32(value: number): Buffer {
	const bytes = Buffer.alloc(4);
	bytes.writeUInt32BE(value);
	return bytes;
}

function message(type: number, ...fields: readonly (number | string)[]): Buffer {
	const encoded = fields.flatMap(field =>
		typeof field === 'number'
			? uint32(field)
			: [uint32(Buffer.byteLength(field)), Buffer.from(field)],
	);
	return Buffer.concat([Buffer.of(type), ...encoded]);
}

function send(client: Connection, payload: Buffer): void {
	const {_cipher: cipher, _packetRW: packets} = (client as unknown as Internals)._protocol;
	const packet = packets.write.alloc(payload.length, true);
	packet.set(payload, packets.write.allocStartKEX);
	cipher.encrypt(packets.write.finalize(packet, true));
}

/** All that a client needs to show why it is turned away, for no key exchange (RFC 4253, 6). */
export function refusalBytes(reason: string): Buffer {
	const payload = message(
		messageTypes.disconnect,
		disconnectReasons.tooManyConnections,
		reason,
		'',
	);
	const padding = 4 + (-(payload.length + 9) & 7);
	return Buffer.concat([
		Buffer.from(`SSH-2.0-${softwareName}\r\n`),
		uint32(1 + payload.length + padding),
		Buffer.of(padding),
		payload,
		Buffer.alloc(padding),
	]);
}

export function sendDisconnect(client: Connection, reason: string): void {
	send(client, message(messageTypes.disconnect, disconnectReasons.byApplication, reason, ''));
}

/** Whether a client's opening bytes, which are not encrypted, ask for the message below. */
export function asksForSignatureTypes(opening: Buffer): boolean {
	return opening.includes('ext-info-c');
}

/** OpenSSH offers no RSA key until it is told that SHA-2 signatures will do (RFC 8308). */
export function sendSignatureTypes(client: Connection): void {
	const types = ['rsa-sha2-512', 'rsa-sha2-256', ...keyTypes].join(',');
	send(client, message(messageTypes.extensionInfo, 1, 'server-sig-algs', types));
}

/** The client chooses this. At 0, ssh2 would loop for ever on the first write. */
export function packetSizeOf(channel: ServerChannel): number {
	return (channel.outgoing as {packetSize: number}).packetSize;
}
