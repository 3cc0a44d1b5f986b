import {expect, test} from 'vitest';
import {centre, cut, firstThatFits, padEnd, wrap} from '../../source/text/fit.js';
import {widthOf} from '../../source/text/width.js';

test.each([
	['abc', 3],
	['四目', 4],
	['e\u0301', 1],
	['←▂█│', 4],
	['\u001b[1;31mab\u001b[0m', 2],
])('%j takes %d columns', (text, width) => {
	expect(widthOf(text)).toBe(width);
});

test('text is cut and padded by columns', () => {
	expect(cut('a四目', 4)).toBe('a四');
	expect(padEnd('四', 4)).toBe('四  ');
	expect(centre('四', 5)).toBe(' 四  ');
	expect(centre('long', 2)).toBe('long');
});

test('the first wording that fits is chosen, or else the last', () => {
	expect(firstThatFits(['longest', 'long', 'lo'], 4)).toBe('long');
	expect(firstThatFits(['longest', 'long'], 1)).toBe('long');
});

test('lines break at spaces, and inside a word only if they must', () => {
	expect(wrap('to be or not', 5)).toEqual(['to be', 'or', 'not']);
	expect(wrap('a /very/long b', 4)).toEqual(['a', '/ver', 'y/lo', 'ng b']);
	expect(wrap('四', 1)).toEqual(['四']);
});
