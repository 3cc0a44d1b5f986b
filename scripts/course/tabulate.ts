// Follows a course through every reply, to find how often each position arises and put them in order.

import {branchesOf, firstBranches} from '../../source/course/branches.js';
import {positionId} from '../../source/course/position-id.js';
import {type CourseRow, reachedBy} from '../../source/course/row.js';
import type {Moves} from '../../source/rules/game.js';
import type {Step} from './replies.js';

/** A position that games reach. It has no step where they leave the course. */
export type Visit = {readonly moves: Moves; readonly step: Step | undefined; frequency: number};

type Row = Omit<CourseRow, 'moveId'>;

/** By id. `stepAt` is asked once for each position, and may answer for its mirror image. */
export function visitsOf(
	firstReplies: readonly number[],
	stepAt: (moves: Moves) => Step | undefined,
): Map<string, Visit> {
	const visits = new Map<string, Visit>();
	function arrive(moves: Moves, frequency: number): void {
		const id = positionId(moves);
		const visit = visits.get(id) ?? {moves, step: stepAt(moves), frequency: 0};
		visit.frequency += frequency;
		visits.set(id, visit);
	}

	for (const {moves, chance} of firstBranches(firstReplies)) arrive(moves, chance);
	// Breadth first, so every way into a position is counted before it is left.
	for (const {step, frequency} of visits.values()) {
		for (const {moves, chance} of step ? branchesOf(step) : []) arrive(moves, frequency * chance);
	}

	return visits;
}

/** Always takes next the commonest position that a row already taken leads to. */
export function rowsOf(firstReplies: readonly number[], visits: ReadonlyMap<string, Visit>): Row[] {
	const rows: Row[] = [];
	const waiting: Row[] = [];
	const seen = new Set<string>();
	function offer({moves}: {moves: Moves}): void {
		const id = positionId(moves);
		const visit = visits.get(id);
		if (!visit?.step || seen.has(id)) return;
		seen.add(id);
		const {frequency} = visit;
		const place = waiting.findLastIndex(row => row.frequency < frequency) + 1;
		waiting.splice(place, 0, {...reachedBy(visit.step, moves), id, frequency});
	}

	firstBranches(firstReplies).forEach(offer);
	for (let row = waiting.pop(); row; row = waiting.pop()) {
		rows.push(row);
		branchesOf(row).forEach(offer);
	}

	return rows;
}
