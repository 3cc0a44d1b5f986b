import {nameWidth} from '../../match/limits.js';
import type {Names} from '../../match/names.js';
import {accept, type Result} from '../../rules/result.js';
import {safeName} from '../../text/names.js';
import {widthOf} from '../../text/width.js';
import {mustBe} from './value-readers.js';

/** Keyboards for Chinese, Japanese and Arabic have commas of their own. */
const comma: RegExp = /[,，、،]/;

/** Either name may be left out, as in `Ann,` against the computer. */
export function readNames(text: string): Result<Names, string> {
	const names = text.split(comma).map(name => safeName(name).trim() || undefined);
	const [red, yellow] = names;
	if (names.length !== 2 || !(red || yellow)) {
		return mustBe('two names with a comma between them, like Ann,Bob', text);
	}

	if (names.some(name => widthOf(name ?? '') > nameWidth)) {
		return mustBe(`names of at most ${nameWidth} characters, or half as many wide ones`, text);
	}

	return accept({red, yellow});
}
