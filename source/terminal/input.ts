// What a whole sequence from the terminal means. Sequences are held as one character a byte.
import {printable} from '../text/printable.js';
import {clickAt, type Key, keyOf} from './keys.js';

/** A terminal's answer to a status query. It arrives among the keys. */
export const receipt = {kind: 'receipt'} as const;

export type Input =
	| Key
	| typeof receipt
	| {readonly kind: 'paste'; readonly text: string}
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

/** The button, column and row of a press. In the old form, each is a byte counted from the space. */
function pressOf(body: string): number[] {
	if (body.startsWith('[M')) return [...body.slice(2)].map(byte => byte.charCodeAt(0) - 32);
	return /^\[<(\d+);(\d+);(\d+)M$/.exec(body)?.slice(1).map(Number) ?? [];
}

const leftButton: number = 0;
const wheel: Readonly<Record<number, Key>> = {64: 'wheel-up', 65: 'wheel-down'};

function mouseKeyOf(body: string): Key | undefined {
	const [button = -1, column = 0, row = 0] = pressOf(body);
	const isClick = button === leftButton && column > 0 && row > 0;
	return isClick ? clickAt({column: column - 1, row: row - 1}) : wheel[button];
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
	return mouseKeyOf(body) ?? keyOf(`\u001b${body}`);
}
