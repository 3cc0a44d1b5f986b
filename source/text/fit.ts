import {characterWidth, widthOf} from './width.js';

/** As much of the start of unstyled text as fits. */
export function cut(text: string, width: number): string {
	let kept: string = '';
	let used: number = 0;
	for (const character of text) {
		used += characterWidth(character);
		if (used > width) break;
		kept += character;
	}

	return kept;
}

/** Cuts text that is too long, and shows that it was cut. */
export function shorten(text: string, width: number): string {
	return widthOf(text) <= width ? text : `${cut(text, width - 2)}..`;
}

export function padEnd(text: string, width: number): string {
	return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function centre(text: string, width: number): string {
	const before = Math.max(0, Math.floor((width - widthOf(text)) / 2));
	return padEnd(' '.repeat(before) + text, width);
}

/** The first wording that fits, or else the last. */
export function firstThatFits(wordings: readonly string[], width: number): string {
	return wordings.find(text => widthOf(text) <= width) ?? wordings.at(-1) ?? '';
}

/** Fills lines with whole pieces, in order. */
function flow(pieces: readonly string[], width: number, gap: string = ' '): string[] {
	const lines: string[] = [];
	for (const piece of pieces) {
		const last = lines.at(-1);
		if (last !== undefined && widthOf(last + gap + piece) <= width) {
			lines[lines.length - 1] = last + gap + piece;
		} else {
			lines.push(piece);
		}
	}

	return lines;
}

function breakWord(word: string, width: number): string[] {
	const start = cut(word, width);
	return start === word || start === ''
		? [word]
		: [start, ...breakWord(word.slice(start.length), width)];
}

/** Breaks unstyled text at spaces, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
	return flow(
		text.split(' ').flatMap(word => breakWord(word, width)),
		width,
	);
}
