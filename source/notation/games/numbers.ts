// Move numbers: which digits they are, and whether they count the moves rightly.
import {
	beside,
	isCells,
	isDigits,
	isLetters,
	isMove,
	movesIn,
	type Token,
	type Tokens,
} from '../tokens.js';
import {missing, type Refusal} from '../written.js';

const isMarked = (token?: Token): boolean =>
	isDigits(token) && /^[.):](?!\d)/.test(token?.after ?? '');

/** `tokens` before `at` are settled already. `hasMoveAhead` is about the rest of its line. */
function isNumber(tokens: Tokens, at: number, hasMoveAhead: boolean): boolean {
	const [previous, token, next] = [beside(tokens, at, -1), tokens[at], tokens[at + 1]];
	if (!token || !isDigits(token) || token.text.length > 2) return false;
	const isAwaited = previous?.kind === 'number' || previous?.kind === 'word';
	const isLettered = isLetters(next) || isCells(next);
	if (isAwaited && !(token.text === '1' && hasMoveAhead && /:/.test(token.before))) return false;
	const isListed = isDigits(previous);
	if (!isMarked(token))
		return hasMoveAhead && !isListed && (isLettered || (!previous && next?.kind === 'word'));

	// A full stop may also end the sentence, or come after every move.
	const earlier = tokens.slice(Math.max(0, at - 3), at).find(({kind}) => kind === 'number');
	if (!earlier && (isMarked(previous) || isMarked(beside(tokens, at, 1)))) return false;
	const isDue =
		earlier && earlier === tokens[at - 3] && Number(earlier.text) + 1 === Number(token.text);
	return Boolean(hasMoveAhead || isLettered || isDue || (!previous && next));
}

/** Hands each move number to the move after it. One in a remark, "lost at move 5", has none. */
export function attachNumbers(unsettled: Tokens): Token[] {
	const tokens = [...unsettled];
	const lastMoves = new Map(
		tokens.flatMap((token, at) => (isMove(token) ? [[token.line, at]] : [])),
	);
	let pending: Token | undefined;
	for (const [at, token] of unsettled.entries()) {
		const hasMoveAhead = at < (lastMoves.get(token.line) ?? 0);
		if (token.kind === 'number' || isNumber(tokens, at, hasMoveAhead)) {
			tokens[at] = {...token, kind: 'number'};
			pending = hasMoveAhead || beside(tokens, at, -1)?.kind !== 'word' ? token : undefined;
		} else if (isMove(token) && pending) {
			tokens[at] = {...token, number: Number(pending.text.replace(/\D/g, ''))};
			pending = undefined;
		}
	}

	return tokens;
}

export function isNumbered(moves: Tokens): boolean {
	return moves.slice(1).some(({number}) => number !== undefined);
}

/** The number that is due after `discs` discs. Numbers count discs or pairs, from 1 or from 0. */
export function numberingOf([first, second]: Tokens): (discs: number) => number {
	const start = first?.number === 0 ? 0 : 1;
	const isByDisc = first && movesIn(first).length === 1 && second?.number === start + 1;
	return discs => start + Math.floor(discs / (isByDisc ? 1 : 2));
}

export function misnumbered({number, line}: Token, due: number, move: number): Refusal | undefined {
	if (number === undefined || number === due) return undefined;
	const message = `the move number ${number} is out of order; give one game, from its first move`;
	return number > due ? missing(line, move) : {line, move, message};
}

/** In a numbered game, a move beyond the last number's share may be a score or a count. */
export function unnumbered(moves: Tokens): Refusal | undefined {
	if (moves[0]?.before.includes('..')) return missing(moves[0].line, 1);
	const due = numberingOf(moves);
	const discs = moves.flatMap(token =>
		movesIn(token).map((_, at) => (at > 0 ? {line: token.line} : token)),
	);
	const at = discs.findIndex((disc, at) => due(at) !== due(at - 1) && !('number' in disc));
	const message = 'it has no move number; number it, or remove it';
	return at === -1 ? undefined : {line: discs[at]?.line, move: at + 1, message};
}
