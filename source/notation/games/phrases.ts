// A phrase is some words and the moves that follow them on a line: "Red plays 4", "Game: 4 4 5".

import {accept, refuse} from '../../rules/result.js';
import type {Rules} from '../../rules/rules.js';
import {colourNamed} from '../statements.js';
import {
	countMoves,
	groupsOf,
	isBlank,
	isDigits,
	isMove,
	type Token,
	type Tokens,
} from '../tokens.js';
import {type Attempt, doubtful, type WrittenGame} from '../written.js';

export type Phrase = {
	readonly line: number;
	readonly words: Tokens;
	/** Its words in small letters, less those that only introduce moves. */
	readonly name: string;
	readonly moves: Tokens;
};

const introductions: readonly string[] = `play plays played chose chooses picks drop drops dropped
	puts goes went then and a the disc disk piece in into at on to col column columns move
	moves game sequence position opening list notation pgn`.split(/\s+/);

export function introduces(word?: Token): boolean {
	return word?.text !== 'A' && introductions.includes(word?.text.toLowerCase() ?? '');
}

/** `2-1` or `3:2`, or a date such as `1/2/26`. */
export function isScore(moves: Tokens): boolean {
	const isJoined = moves.slice(1).every(({before}) => /^ ?[-–:/.] ?$/.test(before));
	return [2, 3].includes(moves.length) && moves.every(isDigits) && isJoined;
}

function startsPhrase(token: Token, previous: Token): boolean {
	if (token.line !== previous.line || (!isMove(previous) && previous.kind !== 'word')) return true;
	if (token.kind !== 'word') return !isMove(token);
	return isMove(previous) || (/[:,;.!?|]/.test(token.before) && !introduces(token));
}

/** "Ann won 2-1", or a number that cannot be moves: "since 2019". */
function isExplained({name, moves}: Phrase, {columns}: Rules): boolean {
	const [first, second] = moves;
	if (!first || name === '' || colourNamed(name) || first.number !== undefined) return false;
	if (isScore(moves)) return !first.before.includes(':');
	const isOffBoard = [...first.text].some(digit => Number(digit) > columns);
	return !second && /^\d{2,4}$/.test(first.text) && (isOffBoard || /^20\d\d|00/.test(first.text));
}

export function phrasesOf(tokens: Tokens, rules: Rules): Phrase[] {
	return groupsOf(tokens, startsPhrase)
		.map(group => {
			const words = group.filter(({kind}) => kind === 'word');
			const names = words.filter(word => !introduces(word)).map(({text}) => text.toLowerCase());
			const name = names.join(' ').replace(/['’]s$| player$|^player (?=[xo]$)/, '');
			const line = group[0]?.line ?? 1;
			return {line, words, name: colourNamed(name) ?? name, moves: group.filter(isMove)};
		})
		.filter(phrase => phrase.words.length + phrase.moves.length > 0 && !isExplained(phrase, rules));
}

/** "Rematch 3" or "Ann 1523", above a game whose first line it cannot be mistaken for. */
function isTitle({line, words, moves: [number, second]}: Phrase, opening: Tokens): boolean {
	const word = words.at(-1);
	if (!word || !number || second || !isDigits(number) || line >= (opening[0]?.line ?? 0))
		return false;
	const isName = (!/^\p{Ll}/u.test(word.text) || number.before === '') && !introduces(word);
	return isName && number.text.length < Math.min(5, countMoves(opening));
}

/** Accepts a game only if what it leaves of the phrases could not be more of it. */
export function accountFor(phrases: readonly Phrase[], game: WrittenGame): Attempt<WrittenGame> {
	const used = new Set<Token | undefined>(game.moves);
	const others = phrases.filter(({moves}) => moves.some(move => !used.has(move) && !isBlank(move)));
	const [start] = game.moves;
	// Nothing can come before move 1.
	const opening = game.moves.filter(({line}) => start?.number === 1 || line === start?.line);
	// More of them than two players' ratings may be the players' moves.
	const titles = others.filter(each => isTitle(each, opening)).slice(0, 2);
	const loose = others.filter(each => !titles.includes(each));
	const later = new Set(phrases.slice(phrases.findLastIndex(({moves}) => used.has(moves[0]))));
	const stray = loose.find(each => !later.has(each) || countMoves(each.moves) > 4);
	if (stray) return refuse(doubtful(stray.moves));
	const doubt = loose[0] && doubtful(loose[0].moves);
	return accept({...game, doubt, rules: game.moves.at(-1)?.rules});
}
