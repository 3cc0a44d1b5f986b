import {courseMoveAt} from './course.js';
import type {CourseRow} from './row.js';

const paths = new WeakMap<CourseRow, readonly CourseRow[]>();

/** The moves to remember on the way to a row, the first first. */
export function pathTo(row: CourseRow): readonly CourseRow[] {
	const known = paths.get(row);
	if (known) return known;
	const path = [...row.moves.keys()]
		.filter(discs => discs % 2 === row.moves.length % 2)
		.flatMap(discs => {
			const moves = row.moves.slice(0, discs);
			const move = courseMoveAt(moves);
			return move?.kind === 'remember' ? [{...move, moves}] : [];
		});
	paths.set(row, path);
	return path;
}
