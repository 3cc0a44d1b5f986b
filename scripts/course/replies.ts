// How often an opponent plays each reply.

import {keyOf, mirrorColumn} from '../../source/course/position-id.js';
import type {CourseRow} from '../../source/course/row.js';
import {chooseMove} from '../../source/engine/levels/choose-move.js';
import {finish} from '../../source/engine/search.js';
import {columnsOf} from '../../source/rules/board.js';
import {gameOf, legalColumns, type Moves} from '../../source/rules/game.js';
import {standardRules} from '../../source/rules/rules.js';
import {solvers} from '../harness/engine.js';
import {formerColumn} from './taught.js';

export type Answer = Pick<CourseRow, 'column' | 'kind' | 'plan'>;

/** A row, before its frequency is known. */
export type Step = Omit<CourseRow, 'id' | 'moveId' | 'frequency'>;

const seedCount: number = 100;

/** Club's choices as percentages, but at least 1 for every legal reply: people try anything. */
function weighReplies(moves: Moves): number[] {
	const legal = legalColumns(gameOf(moves));
	if (legal.length === 0) return [];
	const chosen = Array.from({length: seedCount}, (_, seed) =>
		finish(chooseMove(solvers, gameOf(moves), {level: 'club', seed})),
	);
	const countOf = (column: number): number => chosen.filter(each => each === column).length;
	const isSymmetrical = keyOf(moves) === keyOf(moves.map(mirrorColumn));
	return columnsOf(standardRules).map(column => {
		const twin = isSymmetrical ? mirrorColumn(column) : column;
		const count = Math.round((countOf(column) + countOf(twin)) / 2);
		return legal.includes(column) ? Math.max(count, 1) : 0;
	});
}

export function stepOf(moves: Moves, {column, kind, plan}: Answer): Step {
	const goesOn = kind === 'remember' || kind === 'forced';
	const replies = goesOn ? weighReplies([...moves, column]) : [];
	return {moves, column, kind, replies, plan, was: formerColumn(moves, column)};
}
