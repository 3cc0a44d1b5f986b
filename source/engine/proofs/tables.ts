// What a proof's board looks up about its rules.
import {cellAt, cellsOf, centreFirst, columnOf, rowOf} from '../../rules/board.js';
import {linesOf} from '../../rules/lines.js';
import {keptByRules, type Rules} from '../../rules/rules.js';
import {only} from './column-set.js';

/**
 * A line's gaps are the cells that a player lacks. Each counts this much, plus its own number, so
 * the sum tells how many there are and, when there is one, which.
 */
export const gapWeight: number = 512;

export type Tables = {
	/** By cell, the indices of the lines through it. */
	readonly linesThrough: readonly Uint8Array[];
	/** By line and then player, the sum of its gaps on the empty board. */
	readonly gaps: Uint16Array;
	/** By cell, what the first player's disc adds to each half of a key. The second's adds twice that. */
	readonly lowWeights: Float64Array;
	readonly highWeights: Float64Array;
	/** By set of columns, its members, the most central first. */
	readonly lists: readonly (readonly number[])[];
};

/** Two such halves hold the largest board, and each is an exact number. */
const bitsPerHalf: number = 50;

/** A column's discs are the digits 1 and 2 of a number in base 2, which takes a bit more than its rows. */
function weightOf({rows}: Rules, cell: number): number {
	return 2 ** (columnOf(cell) * (rows + 1) + rowOf(cell));
}

export const tablesOf: (rules: Rules) => Tables = keptByRules((rules): Tables => {
	const lines = linesOf(rules);
	const linesThrough: Uint8Array[] = [];
	const lowWeights = new Float64Array(cellAt(rules.columns, 0));
	const highWeights = lowWeights.slice();
	const firstHigh = cellAt(Math.floor(bitsPerHalf / (rules.rows + 1)), 0);
	for (const cell of cellsOf(rules)) {
		linesThrough[cell] = Uint8Array.from(lines.keys()).filter(at => lines[at]?.includes(cell));
		if (cell < firstHigh) lowWeights[cell] = weightOf(rules, cell);
		else highWeights[cell] = weightOf(rules, cell - firstHigh);
	}

	const gaps = lines.map(line => line.reduce((sum, cell) => sum + gapWeight + cell, 0));
	const order = centreFirst(rules.columns);
	return {
		linesThrough,
		gaps: Uint16Array.from(gaps.flatMap(sum => [sum, sum])),
		lowWeights,
		highWeights,
		lists: Array.from({length: 2 ** rules.columns}, (_, set) =>
			order.filter(column => set & only(column)),
		),
	};
});
