import {type Input, longestPaste} from './input.js';
import {createKeyDecoder} from './key-decoder.js';
import {isCharacter} from './keys.js';

export type Keyboard = {feed(bytes: Uint8Array): void; close(): void};

const pasteSilence: number = 250;

/** `together` is all that came in the same read. */
type Deliver = (input: Input, together: readonly Input[]) => void;

/** Decodes input as it comes, with the timing that the decoder leaves out. */
export function createKeyboard(deliver: Deliver, lacksPasteMarks: boolean = false): Keyboard {
	const decoder = createKeyDecoder();
	let expiry: NodeJS.Timeout | undefined;
	let pasting: NodeJS.Timeout | undefined;

	function deliverAll(inputs: readonly Input[]): void {
		for (const input of inputs) {
			if (!pasting || typeof input !== 'string' || input === 'ctrl-c') deliver(input, inputs);
		}
	}

	function awaitRest(): void {
		const patience = decoder.patience();
		if (!patience) return;
		expiry = setTimeout(() => {
			const inputs = decoder.expire();
			awaitRest();
			deliverAll(inputs);
		}, patience);
	}

	return {
		feed(bytes: Uint8Array): void {
			clearTimeout(expiry);
			const inputs = decoder.push(bytes);
			const characters = inputs.filter(input => typeof input === 'string' && isCharacter(input));
			// Nobody types so many between two reads: it is a paste that came without marks.
			const keys = inputs.filter(input => typeof input === 'string');
			const isUnmarked = lacksPasteMarks && characters.length > 0 && keys.length > 1;
			if (isUnmarked && characters.length <= longestPaste)
				deliver({kind: 'paste', text: characters.join('')}, inputs);
			if (pasting || isUnmarked || characters.length > longestPaste) {
				clearTimeout(pasting);
				pasting = setTimeout(() => {
					pasting = undefined;
				}, pasteSilence);
			}

			awaitRest();
			deliverAll(inputs);
		},
		close(): void {
			clearTimeout(expiry);
			clearTimeout(pasting);
		},
	};
}
