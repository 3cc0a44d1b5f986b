import {columnsOf} from '../rules/board.js';
import type {Moves} from '../rules/game.js';
import {type Rules, standardRules} from '../rules/rules.js';

/** The course, the ladder, lessons and puzzles are all for this board. */
export const courseRules: Rules = standardRules;
const {columns: columnCount, rows: rowCount} = courseRules;

/** A column's discs are the digits 1 (Red) and 2 (Yellow) of a number in base 2, which is below this. */
const columnSpan: number = 2 ** (rowCount + 1);

export function mirrorColumn(column: number): number {
	return columnCount - 1 - column;
}

/** A number that is different for every board. It does not depend on the order of the moves. */
export function keyOf(moves: Moves): number {
	const heights = new Array<number>(columnCount).fill(0);
	let key = 0;
	for (const [turn, column] of moves.entries()) {
		const row = heights[column] ?? 0;
		heights[column] = row + 1;
		key += (1 + (turn % 2)) * 2 ** row * columnSpan ** column;
	}

	return key;
}

/** The same for mirror images and transpositions. People's progress holds it, so never change it. */
export function positionId(moves: Moves): string {
	return Math.min(keyOf(moves), keyOf(moves.map(mirrorColumn))).toString(36);
}

/** Whether two columns are one move: on a symmetrical board, a column and its mirror image are. */
export function isSameMove(moves: Moves, column: number, other: number): boolean {
	return positionId([...moves, column]) === positionId([...moves, other]);
}

export function discsIn(id: string): number {
	const key = Number.parseInt(id, 36);
	const heights = columnsOf(courseRules).map(column =>
		Math.floor(Math.log2((Math.floor(key / columnSpan ** column) % columnSpan) + 1)),
	);
	return heights.reduce((sum, height) => sum + height, 0);
}
