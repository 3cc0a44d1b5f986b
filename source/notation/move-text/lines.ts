// Divides each line into a label, its moves and the prose that follows them.
import type {TextLine} from '../written.js';
import {resultWord} from './notes.js';
import {hasNumberMark} from './numbered.js';
import {countMoves, isEnglish, isMoves, isProse, type Word, wordsOf} from './words.js';

export type DividedLine = {
	readonly line: number;
	/** It starts with `Moves:`, which settles where the game is. */
	readonly isLabelled: boolean;
	readonly words: readonly Word[];
	readonly prose: string;
};

export const movesLabel: RegExp = /^\W*moves\W{0,2}:/i;
const otherLabel: RegExp =
	/^\W*(?:game|sequence|position|columns|move list|notation|pgn)\W{0,2}[:=]/i;

/** After these, the number before belongs to the sentence: "3 was better", "2 mistakes". */
const continuesSentence: RegExp =
	/^(?:is|was|were|are|would|should|could|wins?|won|loses?|lost|draws?|or|and|to|of|in|vs?|instead|moves?|games?|mistakes?|blunders?|times|players)$/i;

function textOf(words: readonly Word[]): string {
	return words.map(({text, after}) => text + after).join('');
}

/** Where the prose starts, with any "I", "a" or "gg" that leads it. */
function proseStart(words: readonly Word[]): number {
	const followsDigit = (at: number): boolean => /\d/.test(words[at - 1]?.text ?? '');
	let start = words.findIndex(
		(word, at) => isProse(word) || (isEnglish(word) && word.text.length > 1 && followsDigit(at)),
	);
	if (start === -1) return words.length;
	const leads = (word: Word | undefined): boolean =>
		word !== undefined && (isEnglish(word) || word.text === 'I') && /^[ '’]$/.test(word.after);
	while (words[start]?.text !== resultWord && leads(words[start - 1])) start--;
	return start;
}

/** Whether the words before some prose are surely moves, and not the start of its sentence. */
function standsApart(lead: readonly Word[], next: Word, isLabelled: boolean): boolean {
	const [last, previous] = [lead.at(-1), lead.at(-2)];
	if (!last || !lead.every(isMoves)) return false;
	if (next.text === resultWord) return true;
	if (!previous) return isLabelled;
	if (next.before.trim() !== '') return true;
	const marksBefore = ({before}: Word): string => before.replace(/[\s?!]/g, '');
	const startsClause =
		lead.length > 2 &&
		marksBefore(last) !== '' &&
		marksBefore(last) !== marksBefore(previous) &&
		!hasNumberMark(previous);
	return !continuesSentence.test(next.text) && !startsClause;
}

export function divide(text: string, line: number, isLabelled: boolean = false): DividedLine {
	const words = wordsOf(text, line);
	const start = proseStart(words);
	const next = words[start];
	const lead = words.slice(0, start);
	return !next || standsApart(lead, next, isLabelled)
		? {line, isLabelled, words: lead, prose: textOf(words.slice(start))}
		: {line, isLabelled, words: [], prose: text};
}

export function divideLine({line, text}: TextLine): DividedLine {
	if (movesLabel.test(text)) return divide(text.replace(movesLabel, ''), line, true);
	const labelled = otherLabel.test(text) && divide(text.replace(otherLabel, ''), line, true);
	// "Game: 12" is a title.
	return labelled && countMoves(labelled.words) > 2
		? {...labelled, isLabelled: false}
		: divide(text, line);
}
