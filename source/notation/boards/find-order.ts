import {cellAt, columns, rowCount, rows} from '../../rules/board.js';
import {type Game, landingRow, type Moves} from '../../rules/game.js';
import {type Line, lines} from '../../rules/lines.js';
import {type Colour, opponentOf} from '../../rules/players.js';

export type Cells = Game['cells'];

/** Discs come off the edges first, so that the game which is found opens in the centre. */
const edgesFirst: readonly number[] = [6, 0, 5, 1, 4, 2, 3];

/** The columns' heights, as the digits of one number, name a stage of the search. */
const placeValues: readonly number[] = columns.map(column => (rowCount + 1) ** column);
const stageCount: number = (rowCount + 1) ** columns.length;

export function foursOf(cells: Cells, colour: Colour): Line[] {
	return lines.filter(line => line.every(cell => cells[cell] === colour));
}

/**
 * Finds moves that build a board with no floating disc, or proves that there are none. It lifts the
 * discs off by turns, `last`'s first, and enters no stage twice, which bounds its time.
 */
export function findOrder(cells: Cells, last: Colour): Moves | undefined {
	const heights = columns.map(column => landingRow({cells}, column) ?? rows.length);
	const isDeadEnd = new Uint8Array(stageCount);
	const moves: number[] = [];

	function lift(stage: number, colour: Colour, choices: readonly number[]): boolean {
		if (stage === 0) return true;
		if (isDeadEnd[stage]) return false;
		for (const column of choices) {
			const height = heights[column] ?? 0;
			if (height === 0 || cells[cellAt(column, height - 1)] !== colour) continue;
			heights[column] = height - 1;
			if (lift(stage - (placeValues[column] ?? 0), opponentOf(colour), edgesFirst)) {
				moves.push(column);
				return true;
			}

			heights[column] = height;
		}

		isDeadEnd[stage] = 1;
		return false;
	}

	// Play stops at a four, so the last disc is part of every four on the board.
	if (foursOf(cells, opponentOf(last)).length > 0) return undefined;
	const fours = foursOf(cells, last);
	const lastColumns = edgesFirst.filter(column =>
		fours.every(four => four.includes(cellAt(column, (heights[column] ?? 0) - 1))),
	);
	const full = heights.reduce(
		(sum, height, column) => sum + height * (placeValues[column] ?? 0),
		0,
	);
	return lift(full, last, lastColumns) ? moves : undefined;
}
