import {TextDecoder} from 'node:util';

/** UTF-8, unless a byte-order mark or the zero half of a first ASCII character shows UTF-16. */
export function decoderFor(start: Uint8Array): TextDecoder {
	const [first, second] = start;
	if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
		return new TextDecoder('utf-16le');
	}

	if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
		return new TextDecoder('utf-16be');
	}

	return new TextDecoder('utf-8');
}

/** A whole file's text, less any byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
	return decoderFor(bytes).decode(bytes);
}
