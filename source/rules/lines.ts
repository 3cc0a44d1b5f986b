import {cellAt, cellsOf, columnOf, isColumn, rowOf} from './board.js';
import {keptByRules, type Rules} from './rules.js';

/** Just enough cells to win, in a row, column or diagonal. */
export type Line = readonly number[];

const directions = [
	{across: 1, up: 0},
	{across: 0, up: 1},
	{across: 1, up: 1},
	{across: 1, up: -1},
] as const;

function linesFrom(rules: Rules, cell: number): Line[] {
	const [column, row, reach] = [columnOf(cell), rowOf(cell), rules.connect - 1];
	return directions
		.filter(({across, up}) => {
			const lastRow = row + up * reach;
			return isColumn(rules, column + across * reach) && lastRow >= 0 && lastRow < rules.rows;
		})
		.map(({across, up}) =>
			Array.from({length: rules.connect}, (_, step) =>
				cellAt(column + across * step, row + up * step),
			),
		);
}

export const linesOf: (rules: Rules) => readonly Line[] = keptByRules(rules =>
	cellsOf(rules).flatMap(cell => linesFrom(rules, cell)),
);

const linesByCell = keptByRules((rules): Line[][] => {
	const byCell: Line[][] = [];
	for (const line of linesOf(rules)) {
		for (const cell of line) byCell[cell] = [...(byCell[cell] ?? []), line];
	}

	return byCell;
});

export function linesThrough(rules: Rules, cell: number): readonly Line[] {
	return linesByCell(rules)[cell] ?? [];
}
