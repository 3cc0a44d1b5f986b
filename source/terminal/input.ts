// What a whole sequence from the terminal means. Sequences are held as one character a byte.
import {printable} from '../text/printable.js';
import {type Key, keyOf} from './keys.js';

/** A terminal's answer to a status query. It arrives among the keys. */
export const receipt = {kind: 'receipt'} as const;

export type Input =
	| Key
	| typeof receipt
	| {readonly kind: 'paste'; readonly text: string}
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

/** In the old form of report, the button is a byte that counts from the space. */
function buttonOf(body: string): number {
	return body.startsWith('[M') ? body.charCodeAt(2) - 32 : Number(/^\[<(\d+);.*M$/.exec(body)?.[1]);
}

const wheel: Readonly<Record<number, Key>> = {64: 'wheel-up', 65: 'wheel-down'};

/** `body` is what follows the Escape. */
export function inputOf(body: string): Input | undefined {
	if (body === '[0n') return receipt;
	const [, row, column] = /^\[(\d+);(\d+)R$/.exec(body) ?? [];
	if (row) return {kind: 'position', row: Number(row), column: Number(column)};
	return wheel[buttonOf(body)] ?? keyOf(`\u001b${body}`);
}
