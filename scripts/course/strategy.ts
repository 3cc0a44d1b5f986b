// A strategy is the chosen option of every position in use. Counting uses makes a position that
// several lines share cost once, and tells exactly what a change would add or save.
import type {Position} from './graph.js';

export function childrenOf({chosen}: Position): readonly Position[] {
	return chosen?.children ?? [];
}

/** Brings what follows the chosen option into use, and returns what the option then adds to the cost. */
export function retainChildren(position: Position): number {
	let cost = position.chosen?.cost ?? 0;
	for (const child of childrenOf(position)) {
		if (child.uses++ === 0) cost += retainChildren(child);
	}

	return cost;
}

/** The reverse: returns the cost that is saved. */
export function releaseChildren(position: Position): number {
	let cost = position.chosen?.cost ?? 0;
	for (const child of childrenOf(position)) {
		if (--child.uses === 0) cost += releaseChildren(child);
	}

	return cost;
}

/** Every position of the strategy, by the number of discs. */
export function positionsFrom(root: Position): Position[] {
	const found = new Set([root]);
	for (const position of found) for (const child of childrenOf(position)) found.add(child);
	return [...found];
}
