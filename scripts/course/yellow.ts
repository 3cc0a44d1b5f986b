// Yellow's course: the commonest positions, one at a time, and whatever needs no remembering.

import type {CourseData} from '../../source/course/open-course.js';
import {positionId} from '../../source/course/position-id.js';
import {formatRow} from '../../source/course/row.js';
import type {Solver} from '../../source/engine/classic/solver.js';
import type {Moves} from '../../source/rules/game.js';
import {safeColumns} from './endings.js';
import {type Step, stepOf} from './replies.js';
import {rowsOf, visitsOf} from './tabulate.js';
import {taughtColumn} from './taught.js';
import {columnToRemember, evidentAnswer} from './yellow-moves.js';

/** A guess at people, who favour the centre: it gets 40% of games. */
const firstReplies: readonly number[] = [1, 2, 3, 8, 3, 2, 1];

/** It has a move for every position that is met in `leastFrequency` of games, or was taught. */
export function makeYellowCourse(
	solver: Solver,
	leastFrequency: number,
	taught: typeof taughtColumn = taughtColumn,
): CourseData {
	const steps = new Map<string, Step | undefined>();
	function stepAt(moves: Moves): Step | undefined {
		const id = positionId(moves);
		if (!steps.has(id)) {
			const column = taught(moves);
			const kept = column === undefined ? undefined : ({column, kind: 'remember'} as const);
			const answer = evidentAnswer(solver, moves) ?? kept;
			steps.set(id, answer && stepOf(moves, answer));
		}

		return steps.get(id);
	}

	for (;;) {
		const [next] = [...visitsOf(firstReplies, stepAt).values()]
			.filter(({moves, step}) => !step && safeColumns(moves).length > 0)
			.sort((a, b) => b.frequency - a.frequency);
		if (!next || next.frequency < leastFrequency) break;
		const column = columnToRemember(solver, next.moves);
		steps.set(positionId(next.moves), stepOf(next.moves, {column, kind: 'remember'}));
	}

	return {firstReplies, rows: rowsOf(firstReplies, visitsOf(firstReplies, stepAt)).map(formatRow)};
}
