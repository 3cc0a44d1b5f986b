import {eastAsianWidth} from 'get-east-asian-width';

/** Combining marks, controls, and the vowels and finals that join a Hangul syllable. */
const takesNoRoom: RegExp = /[\p{Mn}\p{Me}\p{Cc}\p{Cf}\u1160-\u11ff]/u;

function isAscii(code: number): boolean {
	return code >= 0x20 && code <= 0x7e;
}

/** Arrows, box drawing and blocks: most of every frame. */
function isDrawing(code: number): boolean {
	return (code >= 0x2500 && code <= 0x25fc) || (code >= 0x2190 && code <= 0x21ff);
}

/** How many terminal columns one code point takes. */
export function characterWidth(character: string): number {
	const code = character.codePointAt(0) ?? 0;
	if (isAscii(code) || isDrawing(code)) return 1;
	return takesNoRoom.test(character) ? 0 : eastAsianWidth(code);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a style begins with Escape.
const styles: RegExp = /\u001b\[[\d;]*m/g;

/** Latin letters and drawing: a line of these needs no look at each character. */
const allNarrow: RegExp = /^[ -~\u00ae-\u02ff\u2190-\u21ff\u2500-\u25fc]*$/;

/** How many terminal columns a line takes. Its styles take none. */
export function widthOf(line: string): number {
	const text = line.replace(styles, '');
	if (allNarrow.test(text)) return text.length;
	let width: number = 0;
	for (const character of text) width += characterWidth(character);
	return width;
}
