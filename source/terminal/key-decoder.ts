import {type Key, keyOf} from './keys.js';

/** A terminal's answer to a status query. It arrives among the keys. */
export const receipt: unique symbol = Symbol('receipt');

export type Input = Key | typeof receipt;

export type KeyDecoder = {
	/** Takes bytes in any chunks. What is not a known key or a receipt is dropped whole. */
	push(bytes: Uint8Array): Input[];
	/** How many milliseconds to wait for the rest of an unfinished sequence, if there is one. */
	patience(): number | undefined;
	/** Gives up waiting. A lone Escape was the Escape key. */
	expire(): Input[];
};

type Mode = 'ground' | 'escape' | 'control' | 'string' | 'mouse' | 'paste';

const esc: string = '\u001b';
const bell: string = '\u0007';
const pasteStart: string = `${esc}[200~`;
const pasteEnd: string = `${esc}[201~`;
const stringOpeners: string = ']P_^X';
const oldMouseReport = {start: `${esc}[M`, length: 6} as const;
const longestKnown: number = 8;

/** Only a lone Escape can be a key, so only it needs a short wait. */
const escapePatience: number = 100;
const sequencePatience: number = 1000;

export function createKeyDecoder(): KeyDecoder {
	let mode: Mode = 'ground';
	let held: string = '';
	let previous: string = '';
	let found: Input[] = [];

	function enter(next: Mode, start: string = ''): void {
		mode = next;
		held = start;
	}

	function emit(sequence: string): void {
		const input = sequence === `${esc}[0n` ? receipt : keyOf(sequence);
		if (input) found.push(input);
	}

	function ground(character: string): void {
		enter(character === esc ? 'escape' : 'ground');
		const endsNewline = previous === '\r' && character === '\n';
		if (character !== esc && !endsNewline) emit(character);
	}

	function control(character: string): void {
		if (character < ' ' || character > '~') {
			ground(character);
			return;
		}

		held = (held + character).slice(0, longestKnown);
		// The Linux console's function keys begin with a second bracket.
		if (character < '@' || held === `${esc}[[`) return;
		if (held === pasteStart) enter('paste');
		else if (held === oldMouseReport.start) enter('mouse', held);
		else {
			emit(held);
			enter('ground');
		}
	}

	const steps: Readonly<Record<Mode, (character: string) => void>> = {
		ground,
		control,
		escape(character: string): void {
			if (character === '[' || character === 'O') enter('control', esc + character);
			else if (stringOpeners.includes(character)) enter('string');
			else {
				emit(esc);
				ground(character);
			}
		},
		string(character: string): void {
			if (character === bell || (previous === esc && character === '\\')) enter('ground');
		},
		mouse(character: string): void {
			held += character;
			if (held.length === oldMouseReport.length) enter('ground');
		},
		paste(character: string): void {
			held = pasteEnd.startsWith(held + character)
				? held + character
				: character === esc
					? esc
					: '';
			if (held === pasteEnd) enter('ground');
		},
	};

	function take(): Input[] {
		const taken = found;
		found = [];
		return taken;
	}

	return {
		push(bytes: Uint8Array): Input[] {
			for (const byte of bytes) {
				const character = String.fromCharCode(byte);
				steps[mode](character);
				previous = character;
			}

			return take();
		},
		patience(): number | undefined {
			if (mode === 'ground') return undefined;
			return mode === 'escape' ? escapePatience : sequencePatience;
		},
		expire(): Input[] {
			if (mode === 'escape') emit(esc);
			enter('ground');
			return take();
		},
	};
}
