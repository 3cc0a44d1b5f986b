import {printable} from '../text/printable.js';

/** Each named key, with every way that terminals send it. The first is the usual one. */
const spellings = {
	up: ['\u001b[A', '\u001bOA'],
	down: ['\u001b[B', '\u001bOB'],
	right: ['\u001b[C', '\u001bOC'],
	left: ['\u001b[D', '\u001bOD'],
	home: ['\u001b[H', '\u001bOH', '\u001b[1~', '\u001b[7~'],
	end: ['\u001b[F', '\u001bOF', '\u001b[4~', '\u001b[8~'],
	'page-up': ['\u001b[5~'],
	'page-down': ['\u001b[6~'],
	enter: ['\r', '\n', '\u001bOM'],
	escape: ['\u001b', '\u001b[27u'],
	backspace: ['\u007f', '\b'],
	'ctrl-c': ['\u0003'],
	'ctrl-l': ['\f'],
	'ctrl-z': ['\u001a'],
} as const;

export type NamedKey = keyof typeof spellings;

/** A named key, a notch of the wheel, a click, or one printable code point in any script. */
export type Key = NamedKey | 'wheel-up' | 'wheel-down' | (string & Record<never, never>);

/** In application mode, the keypad sends these for 0 to 9. */
const keypadDigits: readonly string[] = [...'pqrstuvwxy'].map(letter => `\u001bO${letter}`);

const keysBySpelling: ReadonlyMap<string, Key> = new Map([
	...Object.entries(spellings).flatMap(([key, all]) => all.map(one => [one, key] as const)),
	...keypadDigits.map((spelling, digit) => [spelling, String(digit)] as const),
]);

export function isCharacter(key: Key): boolean {
	return /^.$/su.test(key);
}

export function isWheel(key: Key): boolean {
	return key === 'wheel-up' || key === 'wheel-down';
}

/** A cell of the window, counted from 0. */
export type Place = {readonly column: number; readonly row: number};

/** A click travels as a key, so it keeps its turn among the keys and counts towards their limits. */
export function clickAt({column, row}: Place): Key {
	return `click ${column} ${row}`;
}

/** Undefined unless the key is a click. */
export function placeOf(key: Key): Place | undefined {
	const [, column, row] = /^click (\d+) (\d+)$/.exec(key) ?? [];
	return row ? {column: Number(column), row: Number(row)} : undefined;
}

export function keyOf(sequence: string): Key | undefined {
	const isPrintable = isCharacter(sequence) && printable(sequence, '') !== '';
	return isPrintable ? sequence : keysBySpelling.get(sequence);
}

export function sequenceOf(key: Key): string {
	return isCharacter(key) || placeOf(key) ? key : spellings[key as NamedKey][0];
}
