import {allowedSizes, parseSize, rulesFrom} from '../../notation/rules-name.js';
import type {Size} from '../../rules/board.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import {quote} from '../../text/printable.js';
import {alternatives} from '../../text/words.js';
import type {ValueReader} from './flag.js';

export function mustBe(allowed: string, text: string): Result<never, string> {
	return refuse(`must be ${allowed}, not ${quote(text)}`);
}

export const anyText: ValueReader<string> = accept;

export const someText: ValueReader<string> = text =>
	text === '' ? refuse('needs a value') : accept(text);

/** In either case, and in either spelling of "colour". */
export function oneOf<Value extends string>(values: readonly Value[]): ValueReader<Value> {
	return text => {
		const value = values.find(each => each === text.toLowerCase().replace('color', 'colour'));
		return value ? accept(value) : mustBe(alternatives(values), text);
	};
}

export function wholeNumber(least: number, most: number): ValueReader<number> {
	return text =>
		/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
			? accept(Number(text))
			: mustBe(`a whole number from ${least} to ${most}`, text);
}

export const boardSize: ValueReader<Size> = text => {
	const board = parseSize(text);
	return board && rulesFrom({board}).ok
		? accept(board)
		: mustBe(`${allowedSizes}, such as 8x7`, text);
};

export const seconds: ValueReader<number> = text =>
	/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= 3600
		? accept(Number(text))
		: mustBe('a number above 0 and up to 3600, such as 0.5', text);
