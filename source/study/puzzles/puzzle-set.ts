// The committed puzzles. They are large, so import this only from code that loads on demand.
import type {Puzzle} from './puzzle.js';
import rows from './puzzles.json' with {type: 'json'};
import {StoredPuzzle} from './row.js';

let parsed: readonly Puzzle[] | undefined;

/** The order is mixed, and never changes: new puzzles go on the end. */
export function allPuzzles(): readonly Puzzle[] {
	parsed ??= rows.map(row => new StoredPuzzle(row));
	return parsed;
}

/** Case, and space around the id, do not matter. */
export function findPuzzle(id: string): Puzzle | undefined {
	const wanted = id.trim().toLowerCase();
	return allPuzzles().find(puzzle => puzzle.id === wanted);
}
