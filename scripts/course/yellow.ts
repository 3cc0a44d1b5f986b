// Yellow's course: the commonest positions, one at a time, and whatever needs no remembering.
import type {Solver} from '../../source/engine/classic/solver.js';
import type {Moves} from '../../source/rules/game.js';
import type {CourseData} from '../../source/study/course/open-course.js';
import {positionId} from '../../source/study/course/position-id.js';
import {formatRow} from '../../source/study/course/row.js';
import {safeColumns} from './endings.js';
import {type Step, stepOf} from './replies.js';
import {rowsOf, visitsOf} from './tabulate.js';
import {columnToRemember, evidentAnswer} from './yellow-moves.js';

/** A guess at people, who favour the centre: it gets 40% of games. */
const firstReplies: readonly number[] = [1, 2, 3, 8, 3, 2, 1];

export function makeYellowCourse(solver: Solver, movesToRemember: number): CourseData {
	const steps = new Map<string, Step | undefined>();
	function stepAt(moves: Moves): Step | undefined {
		const id = positionId(moves);
		if (!steps.has(id)) {
			const answer = evidentAnswer(solver, moves);
			steps.set(id, answer && stepOf(moves, answer));
		}

		return steps.get(id);
	}

	for (let count = 0; count < movesToRemember; count++) {
		// Red's first moves come before the rest, however rare.
		const [next] = [...visitsOf(firstReplies, stepAt).values()]
			.filter(({moves, step}) => !step && safeColumns(moves).length > 0)
			.sort(
				(a, b) =>
					Number(b.moves.length === 1) - Number(a.moves.length === 1) || b.frequency - a.frequency,
			);
		if (!next) break;
		const column = columnToRemember(solver, next.moves);
		steps.set(positionId(next.moves), stepOf(next.moves, {column, kind: 'remember'}));
	}

	return {firstReplies, rows: rowsOf(firstReplies, visitsOf(firstReplies, stepAt)).map(formatRow)};
}
