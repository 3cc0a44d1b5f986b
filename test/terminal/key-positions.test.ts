import {expect, test} from 'vitest';
import {commandOf} from '../../source/terminal/key-positions.js';

test.each([
	["AZERTY's digit row", '&é"\'(-è', '1234567'],
	['the same with Caps Lock, and on a Mac', 'ÉÈ§', '276'],
	['Russian', 'гкйцфтиыьерд', 'urqwanbsmthl'],
	['Russian with Caps Lock', 'ГКЙ', 'urq'],
	['Ukrainian and Belarusian', 'іў', 'so'],
	['help, and what is in its place already', '?q4 U', '?q4 U'],
	['the Russian key where a US keyboard has a quote', 'э', 'э'],
])('%s', (_, typed, meant) => {
	expect([...typed].map(commandOf).join('')).toBe(meant);
});
