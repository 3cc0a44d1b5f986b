import {expect, test} from 'vitest';
import {createKeyTranslator} from '../../source/terminal/key-positions.js';

test.each([
	["AZERTY's digit row, once é has shown the keyboard", '&é"\'(-è&', '&2345671'],
	['marks that any keyboard has', '&"\'(-§', '&"\'(-§'],
	['the same with Caps Lock, and on a Mac', 'ÉÈ§', '276'],
	['Russian', 'гкйцфтиыьерд', 'urqwanbsmthl'],
	['Russian with Caps Lock', 'ГКЙ', 'urq'],
	['Ukrainian and Belarusian', 'іў', 'so'],
	['help, and what is in its place already', '?q4 U', '?q4 U'],
	['the Russian key where a US keyboard has a quote', 'э', 'э'],
])('%s', (_, typed, meant) => {
	expect([...typed].map(createKeyTranslator(false)).join('')).toBe(meant);
});

test("in a French locale, all of AZERTY's digit row counts from the start", () => {
	expect([...'&"\'(-éè'].map(createKeyTranslator(true)).join('')).toBe('1345627');
});
