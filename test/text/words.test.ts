import {expect, test} from 'vitest';
import {alternatives, count} from '../../source/text/words.js';

test('only one is singular', () => {
	expect([0, 1, 2].map(amount => count(amount, 'move'))).toEqual(['0 moves', '1 move', '2 moves']);
});

test('alternatives read as a phrase', () => {
	expect([[3], [3, 4], [3, 4, 5]].map(alternatives)).toEqual(['3', '3 or 4', '3, 4 or 5']);
});
