// What people have learnt from the committed courses, which a new one keeps where it can.

import {courseMoveAt, isSameMove} from '../../source/course/course.js';
import type {Moves} from '../../source/rules/game.js';

export function taughtColumn(moves: Moves): number | undefined {
	const move = courseMoveAt(moves);
	return move?.kind === 'remember' ? move.column : undefined;
}

/** A row's `was`, if the new course plays `column`. It stays the first move that was ever taught. */
export function formerColumn(moves: Moves, column: number): number | undefined {
	const first = courseMoveAt(moves)?.was ?? taughtColumn(moves);
	return first === undefined || isSameMove(moves, column, first) ? undefined : first;
}
