import {accept, type Result, refuse} from '../rules/result.js';

const label: RegExp = /^\W*moves\s*:/i;
const link: RegExp = /(?:^|[\s?&#])pos=([^\s&#]*)/gi;
const date: RegExp = /\b(?:19|20)\d\d[-./]\d\d?[-./]\d\d?\b|\b\d\d?[-./]\d\d?[-./](?:19|20)\d\d\b/;

/** Column letters come in one case, so "Face" is a word. One stray letter is a slip, not a word. */
function isWord(letters: string): boolean {
	return letters.length > 1 && !/^(?:[a-g]+|[A-G]+)$/.test(letters);
}

function isProse(line: string): boolean {
	return line.startsWith('#') || date.test(line) || (line.match(/\p{L}+/gu) ?? []).some(isWord);
}

function afterLabel(lines: readonly string[]): string[] {
	const [first = '', ...rest] = lines;
	const end = rest.findIndex(isProse);
	return [first.replace(label, '').trim(), ...(end === -1 ? rest : rest.slice(0, end))];
}

function belowTitle(lines: readonly string[]): string[] {
	const start = lines.findIndex(line => !isProse(line));
	// With nothing but prose, the last line is kept, so that the refusal can quote it.
	return lines.slice(start);
}

/** Finds the lines of a text that hold its moves: in a link, after `Moves:`, or below a title. */
export function findMoveLines(text: string): Result<string[], string> {
	const lines = text
		.split(/[\r\n]+/)
		.map(line => line.trim())
		.filter(line => /[\p{L}\p{N}]/u.test(line) || !/^[\s\p{P}=|~+]*$/u.test(line));

	const links = new Set(Array.from(text.matchAll(link), match => match[1] ?? ''));
	const labelled = lines.filter(line => label.test(line));
	if (labelled.length > 1 || links.size > 1) {
		return refuse('the text holds more than one game; give one at a time');
	}

	if (labelled.length === 1) {
		const moveLines = afterLabel(lines.slice(lines.findIndex(line => label.test(line))));
		if (links.size === 0 || !moveLines.some(isProse)) return accept(moveLines);
	}

	if (links.size === 1) return accept([...links].map(moves => moves.replace(/%2c|%20/gi, ' ')));
	return accept(belowTitle(lines));
}
