import type {FullScreen} from '../../terminal/full-screen.js';

/** Holds each frame, and each bell, until what it tells of is written. They keep their order. */
export function gatedScreen(
	screen: FullScreen,
	pending: () => Promise<unknown> | undefined,
): FullScreen {
	let last: Promise<void> | undefined;

	function gate(send: () => void): void {
		const write = pending();
		if (!write && !last) {
			send();
			return;
		}

		const sent = Promise.all([last, write]).then(() => {
			if (last === sent) last = undefined;
			send();
		});
		last = sent;
	}

	return {
		...screen,
		show: (frame: string): void => gate(() => screen.show(frame)),
		bell: (): void => gate(screen.bell),
	};
}
