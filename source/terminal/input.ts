// What a whole sequence from the terminal means. Sequences are held as one character a byte.

import {printable} from '../text/printable.js';
import {type Key, keyOf, type Place} from './keys.js';

/** A terminal's answer to a status query. It arrives among the keys. */
export const receipt = {kind: 'receipt'} as const;

export type Input =
	| Key
	| typeof receipt
	| {readonly kind: 'paste'; readonly text: string}
	/** The left button. */
	| {readonly kind: 'button'; readonly isDown: boolean; readonly place: Place}
	| {readonly kind: 'focus'; readonly hasFocus: boolean}
	| {readonly kind: 'mouse-mode'; readonly isOn: boolean}
	| {readonly kind: 'position'; readonly row: number; readonly column: number};

/** In characters. No field wants more, and each one costs a frame. */
export const longestPaste: number = 1000;

/** Bytes that are not UTF-8 are left out. */
export function textOf(bytes: string): string {
	return Buffer.from(bytes, 'latin1').toString().replaceAll('\ufffd', '');
}

/** One line, so that nothing in a paste can send a form and go on as commands. */
export function pasteOf(bytes: string): Input | undefined {
	const lines = textOf(bytes).split(/[\t\n\r]+/);
	const text = printable(lines.filter(Boolean).join(' '), '');
	return [...text].length > longestPaste ? undefined : {kind: 'paste', text};
}

/** The button, column and row of a report. In the old form, each is a byte counted from the space. */
function reportOf(body: string): number[] {
	if (body.startsWith('[M')) return [...body.slice(2)].map(byte => byte.charCodeAt(0) - 32);
	return /^\[<(\d+);(\d+);(\d+)[Mm]$/.exec(body)?.slice(1).map(Number) ?? [];
}

const leftButton: number = 0;
/** The old form does not say which button was let go. */
const anyRelease: number = 3;
const wheel: Readonly<Record<number, Key>> = {64: 'wheel-up', 65: 'wheel-down'};

function mouseInputOf(body: string): Input | undefined {
	const [button = -1, column = 0, row = 0] = reportOf(body);
	const isDown = button !== anyRelease && !/^\[<.*m$/.test(body);
	if (button !== leftButton && button !== anyRelease) return isDown ? wheel[button] : undefined;
	return column > 0 && row > 0
		? {kind: 'button', isDown, place: {column: column - 1, row: row - 1}}
		: undefined;
}

/** `body` is what follows the Escape. */
export function inputOf(body: string): Input | undefined {
	if (body === '[0n') return receipt;
	const [, row, column] = /^\[(\d+);(\d+)R$/.exec(body) ?? [];
	if (row) return {kind: 'position', row: Number(row), column: Number(column)};
	if (body === '[I' || body === '[O') return {kind: 'focus', hasFocus: body === '[I'};
	// 1 and 3 mean on, and 2 and 4 off. 0 means that the terminal cannot say.
	const [, mode] = /^\[\?1000;([1-4])\$y$/.exec(body) ?? [];
	if (mode) return {kind: 'mouse-mode', isOn: Number(mode) % 2 === 1};
	return mouseInputOf(body) ?? keyOf(`\u001b${body}`);
}
