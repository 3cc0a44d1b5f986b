import type {Game} from '../rules/game.js';
import {areSameRules} from '../rules/rules.js';

/** A move that the course has people remember, because no short reason is known for it. */
export type CourseAdvice = {readonly moveId: string; readonly column: number};

/** The course is large, so it loads only when the coach has no reason of its own to give. */
export async function courseAdviceFor({rules, moves}: Game): Promise<CourseAdvice | undefined> {
	const {courseMoveAt, courseRules} = await import('../course/course.js');
	const move = areSameRules(rules, courseRules) ? courseMoveAt(moves) : undefined;
	return move?.kind === 'remember' ? {moveId: move.moveId, column: move.column} : undefined;
}
