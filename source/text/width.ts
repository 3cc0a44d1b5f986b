import {eastAsianWidth} from 'get-east-asian-width';

/** Combining marks, controls, and the vowels and finals that join a Hangul syllable. */
const takesNoRoom: RegExp = /[\p{Mn}\p{Me}\p{Cc}\p{Cf}\u1160-\u11ff]/u;

function isAscii(code: number): boolean {
	return code >= 0x20 && code <= 0x7e;
}

/** Arrows, bullets, box drawing and blocks: most of every frame. */
function isDrawing(code: number): boolean {
	return (
		(code >= 0x2500 && code <= 0x25fc) || (code >= 0x2190 && code <= 0x21ff) || code === 0x2022
	);
}

/** How many terminal columns one code point takes. */
export function characterWidth(character: string): number {
	const code = character.codePointAt(0) ?? 0;
	if (isAscii(code) || isDrawing(code)) return 1;
	return takesNoRoom.test(character) ? 0 : eastAsianWidth(code);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a style begins with Escape.
const styles: RegExp = /\u001b\[[\d;]*m/g;

function isInStyle(code: number): boolean {
	return code === 0x3b || (code >= 0x30 && code <= 0x39);
}

/** The width of a line of ASCII, drawing and styles, which is most lines. It makes no garbage. */
function narrowWidthOf(line: string): number | undefined {
	let width: number = 0;
	for (let at = 0; at < line.length; at++) {
		const code = line.charCodeAt(at);
		if (isAscii(code) || isDrawing(code)) width++;
		else if (code !== 0x1b || line.charCodeAt(at + 1) !== 0x5b) return undefined;
		else {
			at += 2;
			while (isInStyle(line.charCodeAt(at))) at++;
			if (line.charCodeAt(at) !== 0x6d) return undefined;
		}
	}

	return width;
}

/** How many terminal columns a line takes. Its styles take none. */
export function widthOf(line: string): number {
	let width = narrowWidthOf(line);
	if (width !== undefined) return width;
	width = 0;
	for (const character of line.replace(styles, '')) width += characterWidth(character);
	return width;
}
