// Which positions one task of training goes through.
import {type CourseRow, courseMoveAt, positionId} from '../../course/course.js';
import {pathTo} from '../../course/paths.js';
import type {Moves} from '../../rules/game.js';

/** The player moves in every position of theirs from `from` discs on, and last after `moves`. */
export type Line = {readonly moves: Moves; readonly from: number};

/** A line through as many of the `pending` rows as follow one another, up to `most`. */
export function lineThrough(first: CourseRow, pending: readonly CourseRow[], most: number): Line {
	const ids = pending.map(({id}) => id);
	// The moves that are played for the player must give away no answer.
	const start = pathTo(first).find(({id}) => ids.includes(id)) ?? first;

	function longestFrom(moves: Moves, room: number): Moves {
		const move = room > 1 ? courseMoveAt(moves) : undefined;
		const onward = (move?.replies ?? []).flatMap((weight, reply) => {
			const next = [...moves, move?.column ?? 0, reply];
			return weight > 0 && ids.includes(positionId(next)) ? [longestFrom(next, room - 1)] : [];
		});
		return onward.reduce((best, line) => (line.length > best.length ? line : best), moves);
	}

	return {moves: longestFrom(start.moves, most), from: start.moves.length};
}
