// Comments and side variations, in brackets or after `#` or `//`.
import {blankOut, joinLines, rewrite, type TextLine} from '../written.js';
import {isMoves, wordsOf} from './words.js';

type Bracket = {readonly start: number; readonly text: string};

export type Bracketed = {
	/** With every bracket and comment taken out. */
	readonly outside: readonly TextLine[];
	/** The same, but keeping the brackets that could hold the game itself. */
	readonly opened: readonly TextLine[];
	/** Round or square brackets that hold only columns. Braces always hold a comment. */
	readonly asides: readonly TextLine[];
};

const closers: Readonly<Record<string, string>> = {'(': ')', '[': ']', '{': '}'};
const heading: RegExp = /^[ \t]*#(?!#* ?moves ?:).*/gim;
const comment: RegExp = /(?<=[ \t])#(?!#* ?moves ?:).*|(?<=^|\s)\/\/(?=.{0,80}\p{L}{3}).*/gimu;
const mostAsides: number = 100;

/** Each outermost pair of brackets. One that is never closed is only punctuation. */
function bracketsIn(text: string): Bracket[] {
	const found: Bracket[] = [];
	const open: number[] = [];
	for (const {0: mark, index} of text.matchAll(/[()[\]{}]/g)) {
		const start = open.at(-1) ?? -1;
		if (closers[mark]) open.push(index);
		if (mark !== closers[text.charAt(start)]) continue;
		open.pop();
		while ((found.at(-1)?.start ?? -1) > start) found.pop();
		found.push({start, text: text.slice(start, index + 1)});
	}

	return found;
}

function holdsOnlyMoves({text}: Bracket): boolean {
	const words = wordsOf(text, 0);
	const isTimeOrScore = /^.(?:\d\d?:\d\d(?::\d\d)?|\d\d?[-–]\d\d?).$/.test(text);
	return words.length > 0 && words.every(isMoves) && !isTimeOrScore;
}

function withoutComments(text: string, brackets: readonly Bracket[], kept: Set<Bracket>): string {
	let end = 0;
	const parts = brackets.map(bracket => {
		const before = text.slice(end, bracket.start);
		end = bracket.start + bracket.text.length;
		// A closing `)` would make a move number of the last move.
		return before + (kept.has(bracket) ? bracket.text.replace(/\)$/, ']') : blankOut(bracket.text));
	});
	// Columns after `//` may be moves or a comment, and as prose they must be accounted for.
	return (parts.join('') + text.slice(end)).replace(comment, '').replaceAll(' // ', ' Comment ');
}

export function splitBrackets(lines: readonly TextLine[]): Bracketed {
	const plain = joinLines(lines).replace(heading, '');
	// `(1) 4 4 (2) 5` is numbered.
	const text = /^\W?\(1\) ?\w/m.test(plain) ? plain.replace(/\((\d+\))/g, ' $1') : plain;
	const brackets = bracketsIn(text);
	const bare = brackets.filter(holdsOnlyMoves);
	const kind = bare.toSorted((a, b) => b.text.length - a.text.length)[0]?.text[0];
	const wrappers = new Set([
		...bare.filter(each => each.text[0] === kind),
		...brackets.filter(each => /^.moves ?:/i.test(each.text)),
	]);
	const asides = bare.filter(each => each.text[0] !== '{').slice(0, mostAsides);
	return {
		outside: rewrite(lines, () => withoutComments(text, brackets, new Set())),
		opened: rewrite(lines, () => withoutComments(text, brackets, wrappers)),
		asides: asides.map(aside => ({
			line: lines[text.slice(0, aside.start).split('\n').length - 1]?.line ?? 1,
			text: aside.text,
		})),
	};
}
