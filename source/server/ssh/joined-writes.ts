import type {Socket} from 'node:net';

/** ssh2 writes a packet in several parts. Each would be a system call, and a TCP segment. */
export function joinWrites(socket: Socket): void {
	const write = socket.write.bind(socket);
	const uncork = (): void => socket.uncork();
	socket.write = (...parts: unknown[]): boolean => {
		if (socket.writableCorked === 0) {
			socket.cork();
			queueMicrotask(uncork);
		}

		return write(...(parts as Parameters<typeof write>));
	};
}
