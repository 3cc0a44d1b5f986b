import type {Key} from './keys.js';
import type {Link} from './link.js';

/**
 * Left to itself, a terminal sends the wheel as `↑` and `↓`, and `↓` drops a disc. Switching that
 * off (mode 1007) does not get through tmux or screen, so we ask for the mouse instead.
 */
export type Mouse = {
	/** Sends the bytes that take the terminal, and takes the mouse with them. */
	enter(bytes: string): void;
	leave(): void;
	allowSelecting(isAllowed: boolean): void;
	/** Until the terminal is known to report the mouse, an arrow may be the wheel. */
	interpret(key: Key): Key;
};

const takeMouse: string = '\u001b[?1000h\u001b[?1006h';
export const releaseMouse: string = '\u001b[?1006l\u001b[?1000l';

export function createMouse(link: Link): Mouse {
	let hasEntered: boolean = false;
	let isSelecting: boolean = false;
	let isReported: boolean = false;
	let requests: number = 0;

	function request(before: string = ''): void {
		const number = ++requests;
		isReported = false;
		link.ask(before + (isSelecting ? releaseMouse : takeMouse), () => {
			if (number === requests) isReported = !isSelecting;
		});
	}

	return {
		enter(bytes: string): void {
			hasEntered = true;
			request(bytes);
		},
		leave(): void {
			hasEntered = false;
		},
		allowSelecting(isAllowed: boolean): void {
			isSelecting = isAllowed;
			if (hasEntered) request();
		},
		interpret(key: Key): Key {
			return !isReported && (key === 'up' || key === 'down') ? `wheel-${key}` : key;
		},
	};
}
