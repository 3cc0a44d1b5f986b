// The --board and --connect flags of the benchmarks and the tournament.
import {parseSize, rulesFrom} from '../../source/notation/rules-name.js';
import type {Rules} from '../../source/rules/rules.js';

export const boardOptions = {
	board: {type: 'string', default: '7x6'},
	connect: {type: 'string', default: '4'},
} as const;

export function rulesOf(values: {board: string; connect: string}): Rules {
	const board = parseSize(values.board);
	if (!board) throw new Error('--board takes a size, as in 8x7.');
	const rules = rulesFrom({board, connect: Number(values.connect)});
	if (!rules.ok) throw new Error(rules.reason);
	return rules.value;
}
