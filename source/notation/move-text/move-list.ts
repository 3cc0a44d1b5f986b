import type {Result} from '../../rules/result.js';
import {quote} from '../../text/printable.js';
import {type Fault, faultAt, type WrittenMove} from '../written.js';
import {isNumbered, withoutNumbers} from './numbered.js';
import {checkUnnumbered} from './unnumbered.js';
import {isEnglish, movesOfWords, type Word, wordsOf} from './words.js';

/** `gg` at the end is two moves only in a game that is written in such pairs. */
function closingRemark(words: readonly Word[]): Word | undefined {
	const [earlier, previous, last] = [words.at(-3), words.at(-2), words.at(-1)];
	if (!last || !previous || !isEnglish(last) || last.text.length === 1) return undefined;
	const isSetApart = earlier && last.line - previous.line > previous.line - earlier.line;
	return isSetApart || last.text.length !== previous.text.length ? last : undefined;
}

/** Reads words that are all moves or move numbers. */
export function readWords(words: readonly Word[]): Result<WrittenMove[], Fault> {
	const remark = closingRemark(words);
	if (remark) {
		return faultAt(remark.line, `${quote(remark.text)} may not be a move; put a remark after #`);
	}

	const moves = isNumbered(words) ? withoutNumbers(words) : checkUnnumbered(words);
	return moves.ok ? movesOfWords(moves.value) : moves;
}

/** Reads text that holds nothing but moves, such as a link's or a table cell's. */
export function readMoveList(text: string, line: number): Result<WrittenMove[], Fault> {
	return readWords(wordsOf(text, line));
}
