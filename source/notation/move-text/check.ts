import {quote} from '../../text/printable.js';
import type {Fault} from '../written.js';
import type {Rows} from './columns.js';
import {countMoves, type Word} from './words.js';

/** Looks for a sign that some of the words are not moves. */
export type Check = (words: readonly Word[], lines: Rows) => Fault | undefined;

export function faultOn(words: readonly Word[], word: Word, message: string): Fault {
	return {line: word.line, move: countMoves(words.slice(0, words.indexOf(word))) + 1, message};
}

export function textOf(words: readonly Word[]): string {
	return quote(words.map(({text, before}, at) => (at > 0 ? before : '') + text).join(''));
}
