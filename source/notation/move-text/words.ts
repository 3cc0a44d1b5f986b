import {accept, type Result} from '../../rules/result.js';
import {quote} from '../../text/printable.js';
import {type Fault, faultAt, type WrittenMove} from '../written.js';

/** `before` and `after` are the separators on each side of it, within its line. */
export type Word = {
	readonly text: string;
	readonly before: string;
	readonly after: string;
	readonly line: number;
};

const separators: RegExp = /([\s,;:.|/\\>=_+*#?!()[\]{}<"'`‘’“”«»·•→~\p{Pd}\u2500-\u257f]+)/u;

/** The English that can be spelt with the columns' letters. */
const english: RegExp =
	/^(?:a|ace|add|added|age|aged|bad|badge|bag|be|bed|beg|cafe|cage|dad|dead|deaf|decade|deed|edge|edged|egg|face|faced|fade|fed|feed|gaffe|gg)$/i;

export function wordsOf(text: string, line: number): Word[] {
	// Splitting on a captured pattern leaves the separators at the odd places.
	return text
		.split(separators)
		.flatMap((part, at, parts) =>
			at % 2 === 0 && part !== ''
				? [{text: part, before: parts[at - 1] ?? '', after: parts[at + 1] ?? '', line}]
				: [],
		);
}

export const isDigits = ({text}: Word): boolean => /^\d+$/.test(text);
export const isCells = ({text}: Word): boolean => /^(?:[a-g]\d)+$/i.test(text);
export const isLetters = ({text}: Word): boolean => /^(?:[a-g]+|[A-G]+)$/.test(text);
export const isMoves = (word: Word): boolean => isDigits(word) || isCells(word) || isLetters(word);
export const isEnglish = ({text}: Word): boolean => english.test(text);

/** Column letters come in one case, so "Face" is prose. One stray letter is a slip, not prose. */
export function isProse({text}: Word): boolean {
	const runs = text.match(/\p{L}{2,}|\p{Lo}/gu) ?? [];
	return runs.some(letters => !/^(?:[a-g]+|[A-G]+)$/.test(letters));
}

function movesOfWord({text, line}: Word): WrittenMove[] | undefined {
	if (/^(?:\d+|[a-g]+|[a-z])$/i.test(text)) return Array.from(text, column => ({column, line}));
	if (!/^(?:[a-z]\d)+$/i.test(text)) return undefined;
	return Array.from(text.matchAll(/(.)(.)/g), ([, column = '', row]) => ({
		column,
		row: Number(row),
		line,
	}));
}

export function countMoves(words: readonly Word[]): number {
	return words.reduce((sum, word) => sum + word.text.length / (isCells(word) ? 2 : 1), 0);
}

export function movesOfWords(words: readonly Word[]): Result<WrittenMove[], Fault> {
	const moves: WrittenMove[] = [];
	for (const word of words) {
		const split = movesOfWord(word);
		if (!split) {
			const digits = word.text.search(/\D/);
			const message = `${quote(word.text.slice(digits))} is not a column; use 1-7 or a-g`;
			return faultAt(word.line, message, moves.length + digits + 1);
		}

		for (const move of split) moves.push(move);
	}

	const isDigit = moves.map(move => /\d/.test(move.column));
	const change = isDigit.indexOf(!isDigit[0]);
	const mixed = 'digits and letters are mixed; name every column the same way';
	return change === -1 ? accept(moves) : faultAt(moves[change]?.line, mixed, change + 1);
}
