// Cuts a text into tokens. A number that is not passed over here must be accounted for later.

import {keptByRules, type Rules, standardRules} from '../rules/rules.js';
import {columnLetters} from './moves.js';
import {startMark} from './reading.js';
import {bracketsPattern} from './rules-name.js';

/** A `note` is a date, a count or the like. A `divider` is one that can only come between games. */
type Kind =
	'move' | 'number' | 'word' | 'label' | 'note' | 'divider' | 'bracket' | 'comment' | 'rules';

export type Token = {
	readonly kind: Kind;
	/** A move's text may hold several, as `4453` does, or stand for a missing one. */
	readonly text: string;
	readonly line: number;
	/** The punctuation since the last token on its line. */
	readonly before: string;
	/** The two characters that follow it. */
	readonly after: string;
	readonly startsParagraph: boolean;
	/** The move number that was written before it. */
	readonly number?: number;
	/** The side lines that replace its last move. */
	variations?: Tokens[];
	/** The brackets straight after it that name a board. */
	rules?: string;
};

export type Tokens = readonly Token[];

const month: string = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const fields: string =
	'score|result|winner|date|time(?: control)?|event|site|players|ratings?|level|set up';
const nouns: string = 'table|board|puzzle|row|day|week|connect|best of|first to|depth|length';
const units: string = 'moves?|games?|discs?|mistakes?|draws?|min(?:ute)?s?|seconds?|in a row';
const result: string = '(?:1 ?[-–] ?0|0[-–]1|1[/⁄]2 ?[-–] ?1[/⁄]2)';

/** A word explains a number only if no other number stands next to it, as in a list of moves. */
const afterWord: string = String.raw`\d\d?\b(?![ ,.;/-]{1,3}\d\d?\b(?! ?[a-z]))`;
const beforeWord: string = String.raw`(?<!\d[ ,.;:/-]{1,3})\d\d?`;
export const comment: RegExp =
	/(?<!\S)(?:#(?!#* ?moves ?:|\d\d?[.:] )|\/\/(?=.{0,80}[a-z]{3})).*|\{(?!\d, ?\d,)[^{}]*\}/;
const pattern = (source: string): RegExp => new RegExp(source, 'imy');

type Patterns = readonly (readonly [Kind, RegExp])[];

/** The first that matches wins. What none matches is punctuation. */
const patternsFor = keptByRules(({columns}): Patterns => {
	// On a narrow board a later letter is still a move, to be refused. But "h" and "i" spell too much.
	const small = `a-${columnLetters[Math.max(columns, standardRules.columns) - 1]}`;
	const large = small.toUpperCase();
	const moves = String.raw`\d+|(?:[a-l]\d)+|[${small}]+|(?:[A-L]\d)+|[${large}]+`;
	return [
		['label', /(?<=^[^\p{L}\d\n]{0,8})moves[*"']{0,2} ?[:=]/imuy],
		['rules', pattern(bracketsPattern)],
		['comment', new RegExp(comment, 'iy')],
		['comment', /(?<!\S)(?:[:;]-?[()](?!\S)|\$\d+)/y],
		['note', pattern(String.raw`(?:${fields})\**:(?:(?!moves ?:).)*`)],
		// Dates and times.
		['note', /(?:19|20)\d\d([-./])\d\d?\1\d\d?(?:T[\d:.]+Z?)?\b/y],
		['note', /\d\d?([-–:./])\d\d?\1(?:(?:19|20)\d\d\b|\d\d(?=,? \d\d?:\d\d))/y],
		['note', /(?<!\d:)(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?(?: ?[ap]m)?\b(?!:\d)/iy],
		// "2nd", "7 moves", "3 March", "best of 5", "Game 3".
		[
			'note',
			pattern(String.raw`${beforeWord}(?:%|(?:st|nd|rd|th|s| ?[ap]m| (?:${units}))\b(?! #?\d))`),
		],
		[
			'note',
			pattern(String.raw`${beforeWord} ${month}(?:,? \d{4}\b|(?=,|$))|${month} \d\d?,? \d{4}\b`),
		],
		['note', pattern(`(?:(?:${nouns}):?|wins in|won in) ${afterWord}`)],
		['divider', pattern(`(?:game|match|round) #?${afterWord}`)],
		// With columns from 0, `3-4 1-0` is four moves.
		['divider', pattern(String.raw`(?<![\d-]|- |(?<![\d-])\d-\d,?\s)${result}(?![-–, ]*\n?\d)`)],
		// `4.0` stays whole, to be refused, and not read as two moves.
		['move', /(?<![\d.])\d\.0+(?![.\d])/y],
		['number', /(?:move|turn|ply|step) ?#?\d\d?\b/iy],
		['word', /(?:player ?|p)[12]\b|[ryxo](?=\d\b)|🔴|🟡/iuy],
		['move', new RegExp(String.raw`\[start\]|(?:${moves})(?![\p{Lu}\p{Ll}\d]|['’]\p{L})`, 'uy')],
		// A slip such as `44x3`, and what stands in for a missing move.
		['move', /\d[a-zA-Z\d]*|(?:null|None|NaN|nan)\b/y],
		['move', /(?<![^\s,;|[]|\p{L}{2} )(?:\?|_{1,3}|""|^-$)(?![^\s,;|\]])/muy],
		// The second divider in `4,,3`, or a first one with nothing before it, marks a missing move.
		[
			'move',
			/(?:(?<=^|[,;] ?)[,;]|(?<=\| {0,9})\||(?<=\w\t|\t\w\n)\t)(?=[,; ]{0,9}[\da-i]\d?\b)/my,
		],
		['move', /(?<=[:.] {1,9})-(?= )/y],
		// Digits belong to a name such as "ann42" only if something follows that could be its move.
		['word', /[\p{L}\p{M}]+(?:['’]\p{L}+)?(?:(?<=[a-z])\d+(?=:| [\p{L}\d]))?/iuy],
		['bracket', /[()[\]]/y],
	];
});

function matchAt(
	patterns: Patterns,
	text: string,
	index: number,
): readonly [Kind, string] | undefined {
	if (text[index] === ' ' || text[index] === '\n') return undefined;
	for (const [kind, each] of patterns) {
		each.lastIndex = index;
		const match = each.exec(text);
		if (match) return [kind, match[0]];
	}

	return undefined;
}

export function moveToken(text: string, line: number): Token {
	return {kind: 'move', text, line, before: '', after: '', startsParagraph: false};
}

export function tokenise(text: string, rules: Rules, line: number = 1): Token[] {
	const patterns = patternsFor(rules);
	const tokens: Token[] = [];
	let gap = '';
	for (let index = 0; index < text.length; ) {
		const [kind, match = text.charAt(index)] = matchAt(patterns, text, index) ?? [];
		index += match.length;
		if (kind) {
			const before = gap.slice(gap.lastIndexOf('\n') + 1);
			const [after, startsParagraph] = [text.slice(index, index + 2), /\n[ \t]*\n/.test(gap)];
			tokens.push({kind, text: match, line, before, after, startsParagraph});
		}

		gap = kind ? '' : gap + match;
		line += match.split('\n').length - 1;
	}

	return tokens;
}

type Test = (token?: Token) => boolean;

function isMoveLike(shape: RegExp): Test {
	return token => token?.kind === 'move' && shape.test(token.text);
}

export const isMove: Test = isMoveLike(/^/);
export const isDigits: Test = isMoveLike(/^\d+$/);
export const isLetters: Test = isMoveLike(/^[a-i]+$/i);
export const isCells: Test = isMoveLike(/^(?:[a-z]\d)+$/i);
/** What people put where a move is missing. */
export const isBlank: Test = isMoveLike(/^(?:[-?_",;|\t]*|null|none|nan)$/i);

/** `4453` is four moves, and `d1d2` two. What cannot be split stays whole, for a refusal to quote. */
export function movesIn(token: Token): readonly string[] {
	if (token.text === startMark) return [];
	if (isCells(token)) return token.text.match(/../g) ?? [];
	return isLetters(token) ? [...token.text] : (token.text.match(/\d|\D+\d*/g) ?? ['']);
}

export function countMoves(tokens: Tokens): number {
	return tokens.reduce((sum, token) => sum + movesIn(token).length, 0);
}

/** The token `step` places from `tokens[at]`, if it is on the same line. */
export function beside(tokens: Tokens, at: number, step: number): Token | undefined {
	const other = tokens[at + step];
	return other?.line === tokens[at]?.line ? other : undefined;
}

/** Cuts a list before each item that `startsGroup`. */
export function groupsOf<Item>(
	items: readonly Item[],
	startsGroup: (item: Item, previous: Item) => boolean,
): Item[][] {
	const groups: Item[][] = [];
	for (const [at, item] of items.entries()) {
		const previous = items[at - 1];
		if (previous === undefined || startsGroup(item, previous)) groups.push([]);
		groups.at(-1)?.push(item);
	}

	return groups;
}

export function linesOf(tokens: Tokens): Token[][] {
	return groupsOf(tokens, (token, previous) => token.line !== previous.line);
}
