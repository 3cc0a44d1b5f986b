// The columns' letters also spell words and names, and a slip of the finger spells a word.
import {beside, isCells, isDigits, isLetters, isMove, type Token, type Tokens} from '../tokens.js';

const english: RegExp =
	/^(?:a|ace|add|added|age|bad|bag|be|bed|cafe|dad|dead|edge|face|gg|i|big|did|each|had|he|hi|high|idea|if)$/i;

export const isEnglish = (token?: Token): boolean => english.test(token?.text ?? '');

/** "ed: d", "abe 4", "ed plays" or "ed vs abe". */
function isName(tokens: Tokens, at: number): boolean {
	const [previous, token, next] = [beside(tokens, at, -1), tokens[at], beside(tokens, at, 1)];
	if (/^:[ \d]/.test(token?.after ?? '')) return true;
	if (token?.text.length === 1 || (isLetters(previous) && !tokens[at]?.before.includes(',')))
		return false;
	const isOneMove = isCells(next) || (isDigits(next) && next?.text.length === 1);
	const hasNoMore = !isDigits(beside(tokens, at, 2)) && !/^[.)]./.test(next?.after ?? '');
	const isActing = /^(?:plays|played|chose|drops|vs)$/.test(next?.text ?? '');
	return (isOneMove && hasNoMore) || isActing || previous?.text === 'vs';
}

/** The word that "a bad" leads to in "a bad day". */
function wordLedTo(tokens: Tokens, at: number): string | undefined {
	const next = [1, 2, 3].map(step => beside(tokens, at, step)).find(each => !isEnglish(each));
	return next && !isMove(next) && next.before === ' ' ? next.text : undefined;
}

/** `d1 h1` and `d e cx` end in a bad move, not in a remark. */
function isSlip(tokens: Tokens, at: number): boolean {
	const [previous, next] = [beside(tokens, at, -1), beside(tokens, at, 1)];
	const shape = isLetters(previous) ? /^[a-z]{1,2}$/i : /^[a-z]$/i;
	return isMove(previous) && !next && shape.test(tokens[at]?.text ?? '');
}

export function settleLetters(tokens: Tokens): Token[] {
	const hasDigits = tokens.some(token => isDigits(token) || isCells(token));
	const isLettered = tokens.some(
		(token, at) => isLetters(token) && !isEnglish(token) && !isName(tokens, at),
	);
	const isProse = ({text}: Token, at: number): boolean => {
		const [previous, word] = [beside(tokens, at, -1), wordLedTo(tokens, at)];
		if (!isLettered) return word !== undefined || (hasDigits && text.length > 1);
		const followsMoves = isLetters(isEnglish(previous) ? beside(tokens, at, -2) : previous);
		return /^\p{Ll}/u.test(word ?? '') && !followsMoves;
	};

	return tokens.map((token, at) => {
		if (token.kind === 'word' && isSlip(tokens, at)) return {...token, kind: 'move'};
		const isWord =
			isLetters(token) && (isName(tokens, at) || (isEnglish(token) && isProse(token, at)));
		return isWord ? {...token, kind: 'word'} : token;
	});
}
