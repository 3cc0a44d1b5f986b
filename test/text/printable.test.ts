import {expect, test} from 'vitest';
import {messageOf} from '../../source/text/message.js';
import {printable, quote} from '../../source/text/printable.js';

test('whatever a terminal would act on is replaced', () => {
	expect(printable('a\u001b[2J\u009b\u0007\n\u202e\u2028\ud800b')).toBe('a?[2J??????b');
	expect(printable('Zoë 四 🔴')).toBe('Zoë 四 🔴');
});

test('a quotation is cut short between characters', () => {
	expect(quote('a\tb')).toBe('"a?b"');
	expect(quote('🔴'.repeat(41))).toBe(`"${'🔴'.repeat(40)}..."`);
});

test('anything that is thrown becomes one line', () => {
	expect(messageOf(new Error('two\nlines'))).toBe('two lines');
	expect(messageOf(7)).toBe('7');
});
