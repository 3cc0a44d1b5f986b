import type {Writable} from 'node:stream';
import {createListeners} from '../state/listeners.js';
import type {Frame} from './frame.js';
import {createFrameDiff, type FrameDiff, type Size} from './frame-diff.js';
import type {Input} from './input.js';
import {createKeyboard} from './keyboard.js';
import type {Key} from './keys.js';
import {createLink} from './link.js';
import {clear, enter, leave, synchronised} from './modes.js';
import {createMouse} from './mouse.js';
import {isMisfit, widthProbe} from './width-probe.js';

export type FullScreen = {
	/** Takes the terminal's input. */
	feed(bytes: Uint8Array): void;
	/** Returns the way to stop listening, as does `onResize`. */
	onKey(listener: (key: Key) => void): () => void;
	size(): Size;
	resize(size: Size): void;
	onResize(listener: () => void): () => void;
	/** Shows a frame as soon as the terminal can take it, unless a newer one comes first. */
	show(frame: Frame): void;
	repaint(): void;
	bell(): void;
	/** Whether frames have lately been reaching the terminal too late to be worth animating. */
	isSlow(): boolean;
	/** A paste is ignored, unless this lets its characters in as keys. */
	allowPaste(isAllowed: boolean): void;
	/** Hands the mouse back to the terminal. Meanwhile `↑` and `↓` count as the wheel. */
	allowSelecting(isAllowed: boolean): void;
	/** It does nothing where the mouse cannot reach us. */
	allowClicks(isAllowed: boolean): void;
	readonly hasMouse: boolean;
	/** Asks how wide the board's glyphs come out, and calls back later if they do not fit a cell. */
	checkGlyphs(onMisfit: () => void): void;
	/** Gives the terminal back as it was, in bounded time. */
	close(): Promise<void>;
	/** Takes the terminal again after `close`. */
	reopen(): void;
};

export type ScreenOptions = {
	readonly allowsClicks?: boolean;
	/** Only keys get through: no mouse reports, and no marks round a paste. */
	readonly isKeysOnly?: boolean;
};

export function openFullScreen(
	output: Writable,
	initialSize: Size,
	{allowsClicks = true, isKeysOnly = false}: ScreenOptions = {},
): FullScreen {
	const keys = createListeners<[Key]>();
	const resizes = createListeners();
	let size: Size = initialSize;
	let frame: Frame = [];
	let diff: FrameDiff | undefined;
	let isStale: boolean = false;
	let isPasteAllowed: boolean = false;
	let reportMisfit: (() => void) | undefined;
	let closing: Promise<void> | undefined;

	const link = createLink(output, draw);
	const mouse = createMouse(link, allowsClicks && !isKeysOnly);
	const keyboard = createKeyboard(take, isKeysOnly);

	function press(key: Key | undefined): void {
		if (key && !closing) keys.tell(key);
	}

	function take(input: Input, together: readonly Input[]): void {
		if (typeof input === 'string') press(mouse.interpret(input, together));
		else if (input.kind === 'receipt') link.takeReceipt();
		else if (input.kind === 'button') press(mouse.takeButton(input.isDown, input.place));
		else if (input.kind === 'focus') mouse.takeFocus(input.hasFocus);
		else if (input.kind === 'mouse-mode') mouse.takeMode(input.isOn);
		else if (input.kind === 'paste') for (const key of isPasteAllowed ? input.text : '') press(key);
		else if (reportMisfit && isMisfit(input) && !closing) {
			reportMisfit();
			reportMisfit = undefined;
			repaint();
		}
	}

	function draw(): void {
		if (!isStale || closing || link.isBusy()) return;
		isStale = false;
		const start = diff ? '' : clear;
		diff ??= createFrameDiff(size);
		const bytes = start + diff.advance(frame);
		if (bytes !== '') link.send(synchronised(bytes));
	}

	/** Waiting for the end of the tick makes one frame of all the keys in a chunk. */
	function drawSoon(): void {
		isStale = true;
		queueMicrotask(draw);
	}

	function repaint(): void {
		diff = undefined;
		drawSoon();
	}

	mouse.enter(enter);
	return {
		feed: keyboard.feed,
		onKey: keys.subscribe,
		size: (): Size => size,
		resize(next: Size): void {
			size = next;
			resizes.tell();
			repaint();
		},
		onResize: resizes.subscribe,
		show(next: Frame): void {
			frame = next;
			drawSoon();
		},
		repaint,
		isSlow: link.isSlow,
		bell(): void {
			if (!closing) link.send('\u0007');
		},
		allowPaste(isAllowed: boolean): void {
			isPasteAllowed = isAllowed;
		},
		allowSelecting: mouse.allowSelecting,
		allowClicks: isAllowed => mouse.allowClicks(isAllowed && !isKeysOnly),
		hasMouse: !isKeysOnly,
		checkGlyphs(onMisfit: () => void): void {
			reportMisfit = onMisfit;
			link.ask(widthProbe);
			repaint();
		},
		close(): Promise<void> {
			mouse.leave();
			closing ??= link.finish(leave).then(keyboard.close);
			return closing;
		},
		reopen(): void {
			closing = undefined;
			mouse.enter(enter);
			repaint();
		},
	};
}
