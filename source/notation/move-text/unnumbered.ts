// Bare columns carry no check of their own, so their layout must show that all of them are moves.
import {accept, type Result, refuse} from '../../rules/result.js';
import type {Fault} from '../written.js';
import {type Check, faultOn, textOf} from './check.js';
import {columnOfOthers, rowsOf} from './columns.js';
import {leftOver, secondGame, unevenLines} from './grouping.js';
import {hasNumberMark} from './numbered.js';
import {isCells, isDigits, isMoves, type Word} from './words.js';

/** `4. 4. 3` has full stops for separators, but `2. 3 4 3. 5` is the middle of a numbered game. */
const strayNumbers: Check = words => {
	const inner = words.filter((word, at) => word.line === words[at + 1]?.line);
	const number = inner.find(word => hasNumberMark(word) && /^[.):]\s+$/.test(word.after));
	const isNumbering =
		inner.some(({after}) => /^,?\s+$/.test(after)) ||
		(inner.length > 1 && inner.every(({line}, at) => line !== inner[at + 1]?.line));
	const message = 'the move numbers do not start at 1; give the game from its first move';
	return number && isNumbering ? {line: number.line, move: 1, message} : undefined;
};

/** `4 -3` holds a score, though `4 - 3` and `4-3` do not. */
const score: Check = words => {
	const signed = words.find(
		(word, at) =>
			isDigits(word) && /[\s,(][+-]$/.test(word.before) && word.line === words[at - 1]?.line,
	);
	const number = `${signed?.before.at(-1)}${signed?.text.slice(0, 9)}`;
	return signed && faultOn(words, signed, `${number} looks like a score; give the moves alone`);
};

/** A spreadsheet's `4,,3` and `4.0,3.0` would otherwise be read as some other game. */
const spreadsheet: Check = words => {
	const isInner = (word: Word, at: number): boolean => word.line === words[at - 1]?.line;
	const gap = words.find((word, at) => isInner(word, at) && /([,;])[ "]*\1/.test(word.before));
	if (gap) return faultOn(words, gap, 'it is missing between two separators; fill it in');

	const at = words.findIndex(
		(word, at) =>
			word.after === '.' &&
			word.before !== '.' &&
			words[at + 1]?.line === word.line &&
			words[at + 1]?.after !== '.',
	);
	const [whole, fraction] = [words[at], words[at + 1]];
	if (!whole || !fraction || words.length === 2 || !isDigits(whole)) return undefined;
	return faultOn(
		words,
		whole,
		`${textOf([whole, fraction])} could be one move or two; use whole numbers`,
	);
};

const checks: readonly Check[] = [
	strayNumbers,
	score,
	spreadsheet,
	secondGame,
	columnOfOthers,
	leftOver,
	unevenLines,
];

export function checkUnnumbered(words: readonly Word[]): Result<readonly Word[], Fault> {
	// A cell's row is a check in itself, and a word that is no move is named when it is read.
	if (words.every(isCells) || !words.every(isMoves)) return accept(words);
	const lines = rowsOf(words, (word, previous) => word.line !== previous.line);
	for (const check of checks) {
		const fault = check(words, lines);
		if (fault) return refuse(fault);
	}

	return accept(words);
}
