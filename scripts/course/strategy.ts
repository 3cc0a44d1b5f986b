// A strategy is the chosen option of every position in use. Counting uses makes a position that
// several lines share cost once, and tells exactly what a change would add or save.
import type {CourseKind} from '../../source/study/course/row.js';
import type {Position} from './graph.js';

/**
 * In moves to remember. Without the endings' costs, the search would shorten the course by ending
 * more of it in hard proofs. The easy ones earn a little, because it is the share that matters.
 */
const costs: Partial<Record<CourseKind, number>> = {
	remember: 1,
	sequence: -0.06,
	'follow-up': -0.06,
	trap: 0.15,
	'forced-follow-up': 0.15,
	'paired-follow-up': 0.4,
};

export function ownCost({kind}: Position): number {
	return (kind && costs[kind]) ?? 0;
}

export function childrenOf({chosen}: Position): readonly Position[] {
	return chosen?.children ?? [];
}

/** Brings what follows the chosen option into use, and returns the cost that this adds. */
export function retainChildren(position: Position): number {
	let cost = 0;
	for (const child of childrenOf(position)) {
		if (child.uses++ === 0) cost += ownCost(child) + retainChildren(child);
	}

	return cost;
}

/** The reverse: returns the cost that is saved. */
export function releaseChildren(position: Position): number {
	let cost = 0;
	for (const child of childrenOf(position)) {
		if (--child.uses === 0) cost += ownCost(child) + releaseChildren(child);
	}

	return cost;
}

/** Every position of the strategy, by the number of discs. */
export function positionsFrom(root: Position): Position[] {
	const found = new Set([root]);
	for (const position of found) for (const child of childrenOf(position)) found.add(child);
	return [...found];
}
