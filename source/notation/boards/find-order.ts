import {cellAt, centreFirst, columnsOf} from '../../rules/board.js';
import {type Discs, isAllOf, landingRow, type Moves} from '../../rules/game.js';
import {type Line, linesOf} from '../../rules/lines.js';
import {type Colour, opponentOf} from '../../rules/players.js';

/** About a second's search. The standard board has fewer stages than this in all. */
const mostStages: number = 1_000_000;

export function madeLines({rules, cells}: Discs, colour: Colour): Line[] {
	return linesOf(rules).filter(line => isAllOf(colour, line, cells));
}

/** A column's discs as bits, with the top one lowest, under a 1 that marks the floor. */
function stackOf(discs: Discs, column: number): number {
	let stack = 1;
	const height = landingRow(discs, column) ?? discs.rules.rows;
	for (let row = 0; row < height; row++) {
		stack = 2 * stack + Number(discs.cells[cellAt(column, row)] === 'yellow');
	}

	return stack;
}

/**
 * Finds moves that build a board with no floating disc, or proves that there are none. It lifts the
 * discs off by turns, `last`'s first, and enters no stage twice.
 */
export function findOrder(discs: Discs, last: Colour): Moves | 'none' | 'gave-up' {
	const {rules} = discs;
	// Discs come off the edges first, so that the game which is found opens in the centre.
	const edgesFirst = centreFirst(rules.columns).reverse();
	const stacks = Uint16Array.from(columnsOf(rules), column => stackOf(discs, column));
	const deadEnds = new Set<string>();
	const moves: number[] = [];

	function lift(bit: number, choices: readonly number[]): boolean {
		if (stacks.every(stack => stack === 1)) return true;
		// Which column holds which stack makes no difference.
		const stage = String.fromCharCode(...stacks.toSorted());
		if (deadEnds.has(stage) || deadEnds.size >= mostStages) return false;
		for (const column of choices) {
			const stack = stacks[column] ?? 1;
			if (stack === 1 || stack % 2 !== bit) continue;
			stacks[column] = stack >> 1;
			if (lift(1 - bit, edgesFirst)) {
				moves.push(column);
				return true;
			}

			stacks[column] = stack;
		}

		deadEnds.add(stage);
		return false;
	}

	// Play stops at a win, so the last disc is part of every line on the board.
	if (madeLines(discs, opponentOf(last)).length > 0) return 'none';
	const made = madeLines(discs, last);
	const topOf = (column: number): number =>
		cellAt(column, (landingRow(discs, column) ?? rules.rows) - 1);
	const lastColumns = edgesFirst.filter(column => made.every(line => line.includes(topOf(column))));
	if (lift(Number(last === 'yellow'), lastColumns)) return moves;
	return deadEnds.size < mostStages ? 'none' : 'gave-up';
}
