/** Controls, line breaks, and the invisible characters that join text or turn its direction. */
const unprintable: RegExp = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

const longestQuote: number = 40;

/** Makes text from a user or a file safe to show: whatever a terminal would act on becomes `?`. */
export function printable(text: string, replacement: string = '?'): string {
	return text.replace(unprintable, replacement);
}

/** Quotes a user's text in a message, safely and briefly. */
export function quote(text: string): string {
	const characters = [...text];
	const ellipsis = characters.length > longestQuote ? '...' : '';
	return `"${printable(characters.slice(0, longestQuote).join(''))}${ellipsis}"`;
}
