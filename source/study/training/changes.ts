// Moves that a player learnt from an earlier course, which this one has changed.

import {type CourseMove, type CourseRow, rowsToRemember} from '../../course/course.js';
import {colours} from '../../rules/players.js';
import type {Progress} from '../progress/progress.js';
import {cardIds} from './card-ids.js';

/** Whether the player learnt another move here, and has not yet been taught this one. */
export function isChangedFor({cards}: Progress, move: CourseMove): boolean {
	const has = (id: string): boolean => cards.some(card => card.id === id);
	return move.was !== undefined && has(cardIds.formerMove(move)) && !has(cardIds.move(move));
}

export function changedRows(progress: Progress): CourseRow[] {
	return colours.flatMap(rowsToRemember).filter(row => isChangedFor(progress, row));
}

export function describeChange({was = 0}: CourseMove): string {
	return `You learnt column ${was + 1} here, but the course has changed.`;
}
