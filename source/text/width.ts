import {eastAsianWidth} from 'get-east-asian-width';

const firstCombiningMark: number = 0x300;
const combiningMark: RegExp = /[\p{Mn}\p{Me}]/u;

/** Arrows, box drawing and blocks: most of every frame. */
function isDrawing(code: number): boolean {
	return (code >= 0x2500 && code <= 0x25fc) || (code >= 0x2190 && code <= 0x21ff);
}

/** How many terminal columns one code point takes. */
export function characterWidth(character: string): number {
	const code = character.codePointAt(0) ?? 0;
	if (code < firstCombiningMark || isDrawing(code)) return 1;
	return combiningMark.test(character) ? 0 : eastAsianWidth(code);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a style begins with Escape.
const styles: RegExp = /\u001b\[[\d;]*m/g;

/** What `characterWidth` knows at a glance to be narrow, for a whole line at once. */
const allNarrow: RegExp = /^[ -\u02ff\u2190-\u21ff\u2500-\u25fc]*$/;

/** How many terminal columns a line takes. Its styles take none. */
export function widthOf(line: string): number {
	const text = line.replace(styles, '');
	if (allNarrow.test(text)) return text.length;
	let width: number = 0;
	for (const character of text) width += characterWidth(character);
	return width;
}
