import {type Input, inputOf, longestPaste, pasteOf, textOf} from './input.js';
import {keyOf} from './keys.js';
import {extentOf, isBareOpener, isLateEnding, isReport, mayBeTyped} from './sequences.js';

export type KeyDecoder = {
	/** Takes bytes in any chunks. What is not a known input is dropped whole. */
	push(bytes: Uint8Array): Input[];
	/** How many milliseconds to wait for the rest of an unfinished sequence, if there is one. */
	patience(): number | undefined;
	/** Ends that wait, which may begin another. A lone Escape was the Escape key. */
	expire(): Input[];
};

type Mode = 'ground' | 'character' | 'sequence' | 'paste';

const esc: string = '\u001b';
const pasteStart: string = '[200~';
const pasteEnd: string = `${esc}[201~`;
const longestPasteBytes: number = 4 * (longestPaste + 1);

/** Milliseconds. What a person may have typed gets only a short wait. */
const patience = {key: 100, sequence: 1000} as const;

function utf8Length(lead: string): number {
	if (lead < '\u00c2') return 1;
	if (lead < '\u00e0') return 2;
	return lead < '\u00f0' ? 3 : 4;
}

export function createKeyDecoder(): KeyDecoder {
	let mode: Mode = 'ground';
	/** The bytes so far, less a sequence's Escape. */
	let held: string = '';
	/** An Escape came just before: the Escape key, or Alt if a key follows. */
	let isAfterEscape: boolean = false;
	let hasPaused: boolean = false;
	let recent: string = '';
	const found: Input[] = [];

	function enter(next: Mode, start: string = ''): void {
		mode = next;
		held = start;
		hasPaused = false;
	}

	function emit(input: Input | undefined): void {
		if (input && (!isAfterEscape || input === 'ctrl-c')) found.push(input);
		isAfterEscape = false;
		enter('ground');
	}

	function settleEscape(): void {
		if (isAfterEscape) found.push('escape');
		isAfterEscape = false;
	}

	function ground(byte: string): void {
		if (byte === esc) enter('sequence');
		else if (utf8Length(byte) > 1) enter('character', byte);
		else emit(byte > '\u007f' || recent.endsWith('\r\n') ? undefined : keyOf(byte));
	}

	function character(byte: string): void {
		const continues = byte >= '\u0080' && byte < '\u00c0';
		held += byte;
		if (continues && held.length < utf8Length(held)) return;
		emit(continues ? keyOf(textOf(held)) : undefined);
		if (!continues) ground(byte);
	}

	/** What looked like the start of a sequence was a key with Alt, and perhaps keys after it. */
	function abandon(): void {
		const typed = mayBeTyped(held) ? held.slice(1) : '';
		settleEscape();
		if (held === '') found.push('escape');
		emit(undefined);
		for (const byte of typed) ground(byte);
	}

	function finish(body: string): void {
		if (isReport(body)) settleEscape();
		if (body === pasteStart) enter('paste');
		else emit(inputOf(body));
	}

	function sequence(byte: string): void {
		const extent = extentOf(held, byte);
		if (extent === 'partial') held += byte;
		else if (extent === 'whole') finish(held + byte);
		else {
			const isLoneEscape = held === '';
			if (isLoneEscape) settleEscape();
			else abandon();
			isAfterEscape = isLoneEscape;
			ground(byte);
		}
	}

	function paste(byte: string): void {
		if (held.length < longestPasteBytes + pasteEnd.length) held += byte;
		if (recent !== pasteEnd) return;
		emit(held.endsWith(pasteEnd) ? pasteOf(held.slice(0, -pasteEnd.length)) : undefined);
	}

	const steps = {ground, character, sequence, paste};
	return {
		push(bytes: Uint8Array): Input[] {
			const chunk = Buffer.from(bytes).toString('latin1');
			if (hasPaused && !isLateEnding(chunk)) emit(undefined);
			hasPaused = false;
			for (const byte of chunk) {
				recent = (recent + byte).slice(-pasteEnd.length);
				steps[mode](byte);
			}

			return found.splice(0);
		},
		patience(): number | undefined {
			if (mode === 'ground') return undefined;
			const isShort = mode === 'sequence' && !hasPaused && mayBeTyped(held);
			return isShort ? patience.key : patience.sequence;
		},
		expire(): Input[] {
			if (mode !== 'sequence') emit(undefined);
			else if (isBareOpener(held) && !hasPaused) hasPaused = true;
			else abandon();
			return found.splice(0);
		},
	};
}
