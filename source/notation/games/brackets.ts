// Brackets hold a comment, a side line, or the moves themselves: `[4, 4]`, `1. (4, 4)`.
import {isDigits, isMove, type Token, type Tokens} from '../tokens.js';
import {attachNumbers} from './numbers.js';

type Opening = {readonly bracket: Token; readonly start: number; readonly isAside: boolean};

/** "(2-1)", a rating as in "Ann (1523)", or a time taken as in "d1 (12)". */
function isFigure(inside: Tokens, owner: Token | undefined): boolean {
	if (!owner || inside.length > 2 || !inside.every(isDigits)) return false;
	if (inside[1]) return /^[-–:]$/.test(inside[1].before) || (isMove(owner) && !isDigits(owner));
	if (isMove(owner)) return !isDigits(owner);
	return owner.kind === 'word' && owner.line === inside[0]?.line && inside[0].text.length <= 4;
}

/** Drops comments, hangs each side line on the move before it, and leaves the rest as punctuation. */
export function foldBrackets(tokens: Tokens): Token[] {
	const kept: Token[] = [];
	const open: Opening[] = [];
	/** Where the words that are still kept stand. */
	const words: number[] = [];
	/** The punctuation of what was dropped goes to the next token. */
	let carried: Token | undefined;
	let wrapped: Token | undefined;

	function close({bracket, start, isAside}: Opening, closer: Token): void {
		const owner = kept[start - 1];
		const hasWords = (words.at(-1) ?? -1) >= start && kept[start]?.kind !== 'label';
		const isComment =
			hasWords || (owner !== wrapped && isFigure(kept.slice(start, start + 3), owner));
		const last = kept.length > start ? kept.pop() : undefined;
		// A round bracket would pass for the mark of a move number.
		if (last) kept.push({...last, after: ']'});
		if (last && !isComment && !isAside) {
			wrapped = kept.at(-1);
			carried = {...closer, before: closer.before + closer.text};
			return;
		}

		const inside = kept.splice(start);
		while ((words.at(-1) ?? -1) >= start) words.pop();
		carried = {...bracket, line: closer.line};
		if (isComment || !owner || !inside.some(isMove)) return;
		owner.variations ??= [];
		owner.variations.push(attachNumbers(inside).filter(isMove));
	}

	for (const each of tokens) {
		const before = (carried?.line === each.line ? carried.before : '') + each.before;
		const startsParagraph = each.startsParagraph || Boolean(carried?.startsParagraph);
		const token = {...each, before: before.slice(-20), startsParagraph};
		const [previous, opening] = [kept.at(-1), open.at(-1)];
		carried = undefined;
		if (token.kind === 'comment' || token.kind === 'rules') {
			carried = token;
			// A game's result may come between its moves and its board.
			const owner = previous?.kind === 'divider' ? kept.at(-2) : previous;
			if (owner && token.kind === 'rules') owner.rules = (owner.rules ?? '') + token.text;
		} else if (token.kind !== 'bracket') {
			if (token.kind === 'word') words.push(kept.length);
			kept.push(token);
		} else if (opening && ['()', '[]'].includes(opening.bracket.text + token.text)) {
			open.pop();
			close(opening, token);
		} else {
			const followsMove =
				isMove(previous) && previous !== wrapped && !/^[.:)]/.test(previous?.after ?? '');
			const isAside = token.text === '(' && followsMove;
			if ('(['.includes(token.text)) open.push({bracket: token, start: kept.length, isAside});
			carried = {...token, before: token.before + token.text};
		}
	}

	return kept;
}
