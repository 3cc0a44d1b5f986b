import {createKeyDecoder, type Input, receipt} from './key-decoder.js';
import {isCharacter} from './keys.js';

export type Keyboard = {feed(bytes: Uint8Array): void; close(): void};

/** Nobody types this many characters between two reads: it is a paste that came without marks. */
const pasteLength: number = 1000;
const pasteSilence: number = 250;

/** Decodes input as it comes, with the timing that the decoder leaves out. */
export function createKeyboard(deliver: (input: Input) => void): Keyboard {
	const decoder = createKeyDecoder();
	let expiry: NodeJS.Timeout | undefined;
	let pasting: NodeJS.Timeout | undefined;

	function deliverAll(inputs: readonly Input[]): void {
		for (const input of inputs) {
			if (!pasting || input === receipt || input === 'ctrl-c') deliver(input);
		}
	}

	return {
		feed(bytes: Uint8Array): void {
			clearTimeout(expiry);
			const inputs = decoder.push(bytes);
			const characters = inputs.filter(input => input !== receipt && isCharacter(input));
			if (pasting || characters.length > pasteLength) {
				clearTimeout(pasting);
				pasting = setTimeout(() => {
					pasting = undefined;
				}, pasteSilence);
			}

			const patience = decoder.patience();
			if (patience) expiry = setTimeout(() => deliverAll(decoder.expire()), patience);
			deliverAll(inputs);
		},
		close(): void {
			clearTimeout(expiry);
			clearTimeout(pasting);
		},
	};
}
