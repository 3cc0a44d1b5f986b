// What ssh2 offers no way to do. Only this file relies on its internals.
import type {Connection, ServerChannel} from 'ssh2';

type RequestHandler = (
	protocol: unknown,
	recipient: number,
	type: string,
	wantsReply: boolean,
	data: unknown,
) => void;

type Internals = {
	readonly _protocol: {
		readonly _handlers: {CHANNEL_REQUEST: RequestHandler};
		channelFailure(recipient: number): void;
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

const disconnectType: number = 1;
const disconnectReasons = {byApplication: 11, tooManyConnections: 12} as const;

export const softwareName: string = 'connect_four';

function uint32(value: number): Buffer {
	const bytes = Buffer.alloc(4);
	bytes.writeUInt32BE(value);
	return bytes;
}

function disconnectPayload(code: number, reason: string): Buffer {
	const words = Buffer.from(reason);
	const noLanguage = uint32(0);
	return Buffer.concat([
		Buffer.of(disconnectType),
		uint32(code),
		uint32(words.length),
		words,
		noLanguage,
	]);
}

/** All that a client needs to show why it is turned away, for no key exchange (RFC 4253, 6). */
export function refusalBytes(reason: string): Buffer {
	const payload = disconnectPayload(disconnectReasons.tooManyConnections, reason);
	const padding = 4 + (-(payload.length + 9) & 7);
	return Buffer.concat([
		Buffer.from(`SSH-2.0-${softwareName}\r\n`),
		uint32(1 + payload.length + padding),
		Buffer.of(padding),
		payload,
		Buffer.alloc(padding),
	]);
}

/** ssh2's own goodbye carries no words. */
export function sendDisconnect(client: Connection, reason: string): void {
	const payload = disconnectPayload(disconnectReasons.byApplication, reason);
	const {_cipher: cipher, _packetRW: packets} = (client as unknown as Internals)._protocol;
	const packet = packets.write.alloc(payload.length, true);
	packet.set(payload, packets.write.allocStartKEX);
	cipher.encrypt(packets.write.finalize(packet, true));
}

/** The client chooses this. At 0, ssh2 would loop for ever on the first write. */
export function packetSizeOf(channel: ServerChannel): number {
	return (channel.outgoing as {packetSize: number}).packetSize;
}

/**
 * ssh2 answers no request once a channel runs a command. Each must have an answer (RFC 4254, 5.4),
 * and Dropbear, whose keepalives they are, hangs up without one. Returns the way to add a channel.
 */
export function declineRequests(client: Connection): (channel: ServerChannel) => void {
	const protocol = (client as unknown as Internals)._protocol;
	const running = new Map<number, {id: number; state: string}>();
	const handle = protocol._handlers.CHANNEL_REQUEST;
	protocol._handlers.CHANNEL_REQUEST = (self, recipient, type, wantsReply, data): void => {
		const theirs = running.get(recipient);
		const isOpen = theirs?.state === 'open' || theirs?.state === 'eof';
		handle(self, recipient, type, wantsReply && !isOpen, data);
		if (wantsReply && isOpen) protocol.channelFailure(theirs.id);
	};

	return (channel: ServerChannel): void => {
		for (const [id, {state}] of running) if (state === 'closed') running.delete(id);
		running.set(
			(channel.incoming as {id: number}).id,
			channel.outgoing as {id: number; state: string},
		);
	};
}
