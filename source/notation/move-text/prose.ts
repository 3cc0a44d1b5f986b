// Numbers in prose. Most are accounted for by the words around them, and the rest could be moves.
import {countMoves, isCells, isEnglish, isLetters, type Word, wordsOf} from './words.js';

const month: string = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';

const accountedFor: readonly RegExp[] = [
	/^\W{0,4}(?:score|result|winner|date|time|event|site|players?|ratings?|level|set up)\W{0,2}:.*/gi,
	/\b(?:round|match|table|board|puzzle|move|turn|ply|level|player|day|week|page|room|id|no|connect|best of|first to|won in|wins in)\W{1,3}\d+\b(?![ ,-]{1,2}\d\b(?! ?[a-z]))/gi,
	/\bgame\W{1,3}\d{1,4}\b(?![ ,-]{1,2}\d\b(?! ?[a-z]))/gi,
	/\b(?:\d+ of )?\d{1,3}(?:st|nd|rd|th|%| ?[ap]m| (?:moves?|games?|discs?|mistakes?|blunders?|draws?|minutes?|seconds?|players?|times|in a row))(?![a-z])/gi,
	new RegExp(String.raw`\b\d\d? ${month}\b|\b${month} \d\d?\b`, 'gi'),
	/\bred \d\d?\W{1,3}yellow \d\d?$/gi,
	// Years, dates, times and scores.
	/\b(?:19|20)\d\d\b|(?<![\d./-])\d\d?[./-]\d\d?[./-]\d\d(?![./-]?\d)|(?<![\d:-]|\d[:-]\d,? )\d\d?[:–-]\d\d?(?::\d\d)?(?![:-]?\d|,? \d[:-]\d)/g,
];

/** A word stands in for each number that is explained, so that those on each side stay apart. */
function unexplainedWords(prose: string): Word[] {
	const rest = accountedFor.reduce((text, pattern) => text.replace(pattern, ' known '), prose);
	return wordsOf(rest, 0);
}

type Run = {readonly words: Word[]; isAtEnd: boolean};

function couldBeMoves(word: Word): boolean {
	return /^(?:[1-7]+|[0-6]+)(?!\d)/.test(word.text) || isCells(word) || isLetters(word);
}

/** Each run of words in some prose that could be moves. */
function runsIn(prose: string, isLettered: boolean): Run[] {
	const words = unexplainedWords(prose);
	const runs: Run[] = [];
	let run: Run | undefined;
	for (const [at, word] of words.entries()) {
		if (!couldBeMoves(word)) {
			run = undefined;
			continue;
		}

		if (!run) runs.push({words: [], isAtEnd: at === 0});
		run = runs.at(-1) as Run;
		run.words.push(word);
		run.isAtEnd ||= at === words.length - 1;
	}

	// Letters are mostly English or initials, unless there are many or the game is in letters too.
	const isInnocent = ({words}: Run): boolean =>
		words.every(isLetters) && (words.every(isEnglish) || (!isLettered && countMoves(words) < 4));
	return runs.filter(each => !isInnocent(each));
}

function textOf(words: readonly Word[]): string {
	return words.map(({text}) => text).join(' ');
}

export function looseMovesIn(prose: string, isLettered: boolean = false): string[] {
	return runsIn(prose, isLettered).map(({words}) => textOf(words));
}

/** Straight after moves in letters, "a" and "bad" could be more of them, and "cx" a slip. */
export function letterSlipIn(remark: string): string | undefined {
	const text = wordsOf(remark, 0)[0]?.text ?? '';
	return /^(?:[a-g]{0,42}[a-z][a-g]{0,42}|[A-G]{0,42}[A-HJ-Z][A-G]{0,42})$/.test(text)
		? text
		: undefined;
}

/** Moves in a title that could be the start of the game whose first line is `opening`. */
export function openingIn(title: string, opening: readonly Word[]): string | undefined {
	const [first] = opening;
	if (!first) return undefined;
	const isTold = /\b(?:open(?:ed|ing)?|played|began|started)\b/i.test(title);
	const run = runsIn(title, isLetters(first)).find(({words, isAtEnd}) => {
		const isAlike = (word: Word): boolean =>
			isCells(word) === isCells(first) && isLetters(word) === isLetters(first);
		if (!words.every(isAlike)) return words.length > 3;
		if (words.length > 2) return true;
		const isLikeALine = opening.length === 1 && countMoves(words) >= countMoves(opening);
		return isAtEnd && (isLikeALine || (opening.length > 1 && (isTold || words.length > 1)));
	});
	return run && textOf(run.words);
}
