import {gameOf, legalColumns, type Moves} from '../rules/game.js';
import type {Colour} from '../rules/players.js';
import {branchesOf} from './branches.js';
import {type CourseRow, courseFor, sideToMove} from './course.js';

/** One row for each position of the course that can follow from `start`, an open game. */
export function rowsFrom(colour: Colour, start: Moves): CourseRow[] {
	const course = courseFor(colour);
	if (start.length === 0) return [...course.rows()];
	const rows = new Map<string, CourseRow>();
	const waiting: Moves[] =
		sideToMove(start) === colour
			? [start]
			: legalColumns(gameOf(start)).map(column => [...start, column]);
	for (const moves of waiting) {
		const move = course.lookUp(moves);
		if (!move || rows.has(move.id)) continue;
		const row = {...move, moves};
		rows.set(move.id, row);
		waiting.push(...branchesOf(row).map(branch => branch.moves));
	}

	return [...rows.values()];
}
