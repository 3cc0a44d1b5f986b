import {readKernelFiles} from '../../../source/engine/general/kernel.js';
import {createSearches} from '../../../source/engine/general/searches.js';
import {gameOf} from '../../../source/rules/game.js';
import {checkRules} from '../../../source/rules/rules.js';
import {directory} from '../built.js';

const sides = [4, 5, 6, 7, 8, 9];

export const everyRules = sides
	.flatMap(columns => sides.flatMap(rows => [3, 4, 5].map(connect => ({columns, rows, connect}))))
	.filter(rules => checkRules(rules).ok);

export const kernelFiles = readKernelFiles(directory)();
export const searches = createSearches(kernelFiles, () => false);

/** As in `on('8x7', '4455')`, with columns from 1. */
export function on(size, digits = '', connect = 4) {
	const [columns, rows] = size.split('x').map(Number);
	return gameOf(
		[...digits].map(digit => Number(digit) - 1),
		{rules: {columns, rows, connect}},
	);
}

export function describeGame({rules, moves}) {
	return `${rules.columns}x${rules.rows}, connect ${rules.connect}: ${moves.map(column => column + 1).join('')}`;
}
