// How the holes would fall if one side played on top of every disc of the other's.
import {cellAt, columnOf, columnsOf, rowOf} from '../../rules/board.js';
import {type Discs, landingRow} from '../../rules/game.js';
import {type Line, linesOf} from '../../rules/lines.js';
import {type Colour, opponentOf} from '../../rules/players.js';
import type {Pair} from '../prover.js';

export type PlanPicture = {
	/** Who gets each empty hole. The pair's two are left out: the opponent chooses between them. */
	readonly owners: ReadonlyMap<number, Colour>;
	/** The lines that each side would make, those that lack fewest discs first. */
	readonly own: readonly Line[];
	readonly theirs: readonly Line[];
};

function ownersOf(board: Discs, colour: Colour, pair: readonly number[]): Map<number, Colour> {
	const owners = new Map<number, Colour>();
	for (const column of columnsOf(board.rules)) {
		let owner = opponentOf(colour);
		for (let row = landingRow(board, column) ?? board.rules.rows; row < board.rules.rows; row++) {
			if (pair.includes(cellAt(column, row))) continue;
			owners.set(cellAt(column, row), owner);
			owner = opponentOf(owner);
		}
	}

	return owners;
}

export function holesOf({cells}: Discs, line: Line): number[] {
	return line.filter(cell => cells[cell] === undefined);
}

/** Whether filling up to the holes of `line` fills all those of `other` first. */
function comesAfter(board: Discs, line: Line, other: Line): boolean {
	const holes = holesOf(board, line);
	return holesOf(board, other).every(cell =>
		holes.some(hole => columnOf(hole) === columnOf(cell) && rowOf(hole) > rowOf(cell)),
	);
}

/** For `colour`, who has just moved. A line is left out if the other side's must come before it. */
export function pictureOf(board: Discs, colour: Colour, pair?: Pair): PlanPicture {
	const paired: readonly number[] = pair ?? [];
	const owners = ownersOf(board, colour, paired);
	const ownerOf = (cell: number): Colour | undefined => board.cells[cell] ?? owners.get(cell);
	const lines = linesOf(board.rules);
	const own = lines.filter(line => line.every(cell => ownerOf(cell) === colour));
	const theirs = lines.filter(
		line =>
			line.every(cell => ownerOf(cell) !== colour) && !pair?.every(cell => line.includes(cell)),
	);

	function madeOf(made: readonly Line[], others: readonly Line[]): Line[] {
		return made
			.filter(line => !others.some(other => comesAfter(board, line, other)))
			.sort((a, b) => holesOf(board, a).length - holesOf(board, b).length);
	}

	return {owners, own: madeOf(own, theirs), theirs: madeOf(theirs, own)};
}
