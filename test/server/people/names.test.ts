import fc from 'fast-check';
import {expect, test} from 'vitest';
import {guestNameWidth} from '../../../source/match/limits.js';
import {guestName, looksOf} from '../../../source/server/people/names.js';
import {widthOf} from '../../../source/text/width.js';

test.each([
	['ann', 'ann'],
	['a-very-long-user-name', 'a-very-long-'],
	['山田太郎と花子です', '山田太郎と花'],
	['a山田太郎と花', 'a山田太郎と'],
	['\u001b[2Jann\r\n', '[2Jann'],
	['\u009b31mann', '31mann'],
	['an\u202en\u2066\u200f', 'ann'],
	['  ann \u00a0 lee ', 'ann lee'],
	['Zoe\u0308', 'Zoë'],
	[`\u0301x${'\u0301'.repeat(50)}`, 'x\u0301\u0301\u0301'],
	['ann#3fa2', 'ann3fa2'],
	['❤\ufe0f👍🏽', '❤👍'],
	['', 'guest'],
	['\u3164\u200b', 'guest'],
])('%j is shown as %j', (userName, shown) => {
	expect(guestName(userName)).toBe(shown);
});

test('any name is visible, fits, and holds nothing that a terminal would act on', () => {
	fc.assert(
		fc.property(fc.string({unit: 'binary', maxLength: 40}), userName => {
			const name = guestName(userName);
			expect(widthOf(name)).toBeGreaterThan(0);
			expect(widthOf(name)).toBeLessThanOrEqual(guestNameWidth);
			expect(name).not.toMatch(/[\p{C}\p{Zl}\p{Zp}]/u);
		}),
		{seed: 1, numRuns: 500},
	);
});

const lookAlike = (one, other) => looksOf(one).some(look => looksOf(other).includes(look));

test.each([
	['ann', '\u0430nn'],
	['ann', 'ann\u2800'],
	['ann', '\u0391NN'],
	['bob', '\u0412ob'],
	['lan', 'Ian'],
	['sam', 'SAM'],
	['joe', 'j0e'],
	['ann lee', 'ann\u2800\u2800lee'],
])('%j looks like %j', (one, other) => {
	expect(lookAlike(one, other)).toBe(true);
});

test('names that differ to the eye stay apart', () => {
	const pairs = [
		['ann', 'anne'],
		['mia', 'mla'],
		['zoe', 'zoë'],
		['анна', 'anna'],
	];
	expect(pairs.filter(pair => lookAlike(...pair))).toEqual([]);
});
