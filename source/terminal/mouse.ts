import type {Input} from './input.js';
import {clickAt, isWheel, type Key, type Place} from './keys.js';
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
	/** The player's own setting. Without it, the terminal keeps the mouse on every screen. */
	allowClicks(isAllowed: boolean): void;
	/** Takes the terminal's word on whether it reports the mouse. */
	takeMode(isOn: boolean): void;
	takeFocus(hasFocus: boolean): void;
	/** A click is a press and a release in one place, unless it gave the window the focus. */
	takeButton(isDown: boolean, place: Place): Key | undefined;
	/** An arrow may be the wheel. */
	interpret(key: Key, together: readonly Input[]): Key;
};

/** Presses, in the long form, and changes of focus. */
const takeMouse: string = '\u001b[?1000h\u001b[?1006h\u001b[?1004h';
export const releaseMouse: string = '\u001b[?1004l\u001b[?1006l\u001b[?1000l';

/** DECRQM. Some terminals print its last letter, so it is sent only before the screen is cleared. */
const modeQuery: string = '\u001b[?1000$p';

/** Milliseconds after the window gains focus for which a click is the one that gave it. */
const focusTime: number = 400;

/** A notch of the wheel is usually this many arrows or more, which no finger sends at once. */
const arrowsInNotch: number = 3;

export function createMouse(link: Link, allowsClicks: boolean): Mouse {
	let hasClicks: boolean = allowsClicks;
	let pressed: Key | undefined;
	let hasEntered: boolean = false;
	let isSelecting: boolean = false;
	/** The terminal has read our last request, and that was for the mouse. */
	let isAsked: boolean = false;
	/** Undefined for a terminal that does not say. */
	let isReported: boolean | undefined;
	/** Undefined while another window has the focus. */
	let focusedAt: number | undefined = Number.NEGATIVE_INFINITY;
	let requests: number = 0;

	const isWanted = (): boolean => hasClicks && !isSelecting;

	function request(bytes: string): void {
		const number = ++requests;
		isAsked = false;
		link.ask(bytes, () => {
			if (number === requests) isAsked = isWanted();
		});
	}

	function mayBeWheel(arrow: Key, together: readonly Input[]): boolean {
		if (!isAsked || isReported === false) return true;
		return !isReported && together.filter(input => input === arrow).length >= arrowsInNotch;
	}

	function isForFocus(): boolean {
		// The report of focus may come after the click, or be lost.
		focusedAt ??= performance.now();
		return performance.now() - focusedAt < focusTime;
	}

	return {
		enter(bytes: string): void {
			hasEntered = true;
			request(bytes + (isWanted() ? takeMouse + modeQuery : releaseMouse));
		},
		leave(): void {
			hasEntered = false;
		},
		allowSelecting(isAllowed: boolean): void {
			isSelecting = isAllowed;
			if (hasEntered) request(isWanted() ? takeMouse : releaseMouse);
		},
		allowClicks(isAllowed: boolean): void {
			if (isAllowed === hasClicks) return;
			hasClicks = isAllowed;
			if (hasEntered) request(isWanted() ? takeMouse : releaseMouse);
		},
		takeMode(isOn: boolean): void {
			isReported = isOn;
		},
		takeFocus(hasFocus: boolean): void {
			focusedAt = hasFocus ? performance.now() : undefined;
		},
		takeButton(isDown: boolean, place: Place): Key | undefined {
			const click = clickAt(place);
			const isClick = hasClicks && !isDown && pressed === click;
			isReported = true;
			pressed = isDown && !isForFocus() ? click : undefined;
			return isClick ? click : undefined;
		},
		interpret(key: Key, together: readonly Input[]): Key {
			if (key === 'up' || key === 'down') return mayBeWheel(key, together) ? `wheel-${key}` : key;
			if (isWheel(key)) isReported = true;
			return key;
		},
	};
}
