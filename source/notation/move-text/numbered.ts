// Moves with numbers among them: `1. 4 4 2. 5 3`, `1) d1 2) d2`, `1: 4 4`, `1 d1 d2`.
import {accept, type Result} from '../../rules/result.js';
import {type Fault, faultAt} from '../written.js';
import {countMoves, isDigits, type Word} from './words.js';

type MoveNumber = {readonly word: Word; readonly movesBefore: number};

export function hasNumberMark(word: Word): boolean {
	return isDigits(word) && /^(?:[.)]|:\s)/.test(word.after);
}

export function isNumbered(words: readonly Word[]): boolean {
	const [first, second] = words;
	if (first?.text !== '1' || !second) return false;
	// Among letters, any number is a move number.
	if (!isDigits(second)) return true;
	const inner = words.slice(0, -1);
	const isOnlySeparator = inner.every(
		word => word.after === first.after && word.line === first.line,
	);
	// `1. 4` is a first move, but `1.4` and `1. 4. 4` have full stops for separators.
	return hasNumberMark(first) && !(isOnlySeparator && (inner.length > 1 || first.after === '.'));
}

/** Numbers may count discs or pairs of discs. One that does neither shows that a move is missing. */
function misnumbered(numbers: readonly MoveNumber[]): MoveNumber | undefined {
	const strays = [1, 2].map(discsPerNumber =>
		numbers.findIndex(
			({word, movesBefore}) => Number(word.text) !== Math.floor(movesBefore / discsPerNumber) + 1,
		),
	);
	return strays.includes(-1) ? undefined : numbers[Math.max(...strays)];
}

export function withoutNumbers(words: readonly Word[]): Result<readonly Word[], Fault> {
	const isLettered = words[1] !== undefined && !isDigits(words[1]);
	const moves: Word[] = [];
	const numbers: MoveNumber[] = [];
	let played = 0;
	const discsPerNumber = (): number =>
		numbers.find(({word}) => word.text === '2')?.movesBefore ?? 2;
	const isFull = (): boolean => played >= Number(numbers.at(-1)?.word.text) * discsPerNumber();
	for (const [index, word] of words.entries()) {
		// A full stop after the last move ends the sentence.
		const isClosing = index === words.length - 1 && !isFull();
		if (isLettered ? isDigits(word) : hasNumberMark(word) && !isClosing) {
			numbers.push({word, movesBefore: played});
			continue;
		}

		moves.push(word);
		played += countMoves([word]);
	}

	const stray = misnumbered(numbers);
	if (stray) {
		const cause = `the move number ${stray.word.text.slice(0, 9)} is out of order`;
		return faultAt(stray.word.line, `${cause}; look for a missing move`, stray.movesBefore + 1);
	}

	const room = Number(numbers.at(-1)?.word.text) * discsPerNumber();
	if (played <= room || isLettered) return accept(moves);
	// One number alone is that of an item in a list.
	const isListItem =
		numbers.length === 1 &&
		moves.slice(1).every(word => word.before === moves[1]?.before && word.line === moves[0]?.line);
	return isListItem
		? accept(moves)
		: faultAt(moves.at(-1)?.line, 'it has no move number; number it, or remove it', room + 1);
}
