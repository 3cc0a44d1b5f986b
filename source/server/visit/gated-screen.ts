import type {Frame} from '../../terminal/frame.js';
import type {FullScreen} from '../../terminal/full-screen.js';

type Held = {readonly send: () => void; isReady: boolean};

/** Holds each frame, and each bell, until what it tells of is written. They keep their order. */
export function gatedScreen(
	screen: FullScreen,
	pending: () => Promise<unknown> | undefined,
): FullScreen {
	const queue: Held[] = [];

	/** Frames that go together are drawn as their last, so a move cannot outrun its warning. */
	function sendReady(): void {
		while (queue[0]?.isReady) queue.shift()?.send();
	}

	function gate(send: () => void): void {
		const write = pending();
		const held = {send, isReady: !write};
		queue.push(held);
		sendReady();
		void write?.then(() => {
			held.isReady = true;
			sendReady();
		});
	}

	return {
		...screen,
		show: (frame: Frame): void => gate(() => screen.show(frame)),
		bell: (): void => gate(screen.bell),
	};
}
