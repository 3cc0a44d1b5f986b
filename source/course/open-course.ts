import type {Moves} from '../rules/game.js';
import {positionId} from './position-id.js';
import {type CourseMove, type CourseRow, idOfRow, parseRow, reachedBy} from './row.js';

export type Course = {
	/** For the moves of a legal game, in any order that gives one of the course's positions. */
	lookUp(moves: Moves): CourseMove | undefined;
	/** One for each position, the commonest first, but never before the row that its `moves` come by. */
	rows(): readonly CourseRow[];
	/** Weights for Red's first move in Yellow's course. Empty in Red's. */
	readonly firstReplies: readonly number[];
};

export type CourseData = {
	readonly firstReplies: readonly number[];
	readonly rows: readonly string[];
};

/** A row is parsed only when it is wanted, which keeps the first look-up quick. */
export function openCourse({firstReplies, rows}: CourseData): Course {
	const texts = new Map(rows.map(text => [idOfRow(text), text]));
	let parsed: readonly CourseRow[] | undefined;
	return {
		firstReplies,

		lookUp(moves) {
			const text = texts.get(positionId(moves));
			if (text === undefined) return undefined;
			const {moves: _, ...move} = reachedBy(parseRow(text), moves);
			return move;
		},

		rows() {
			parsed ??= rows.map(parseRow);
			return parsed;
		},
	};
}
