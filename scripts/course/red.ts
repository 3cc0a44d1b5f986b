// Red's course: a strategy that wins against every defence.

import type {CourseData} from '../../source/course/open-course.js';
import {formatRow} from '../../source/course/row.js';
import type {Moves} from '../../source/rules/game.js';
import {winInOne} from './endings.js';
import type {Graph} from './graph.js';
import {type Step, stepOf} from './replies.js';
import {rowsOf, visitsOf} from './tabulate.js';

/** Writes out the strategy that `minimise` left in `graph`. */
export function makeRedCourse(graph: Graph): CourseData {
	function stepAt(moves: Moves): Step {
		const win = winInOne(moves);
		if (win !== undefined) return {moves, column: win, kind: 'forced', replies: []};
		const position = graph.positionAt(moves);
		const {kind, chosen} = position;
		if (!kind || !chosen) throw new Error('The strategy is not complete.');
		return stepOf(position.moves, {column: chosen.column, kind, plan: chosen.plan});
	}

	return {firstReplies: [], rows: rowsOf([], visitsOf([], stepAt)).map(formatRow)};
}
