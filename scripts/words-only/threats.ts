// What a player can see for themselves, once told that it is there.
import type {Grid} from './grid.js';

/** The moves that make a threat, lose nothing at once, and leave `wins` true after the block. */
function threatsThat(grid: Grid, wins: () => boolean): number[] {
	const me = grid.mover;
	return grid.open.filter(column =>
		grid.after(column, () => {
			const [block, ...others] = grid.winsOf(me);
			if (block === undefined || grid.winsOf(1 - me).length > 0) return false;
			return others.length > 0 || grid.after(block, wins);
		}),
	);
}

export function winsInTwo(grid: Grid): number[] {
	return threatsThat(grid, () => grid.winsOf(grid.mover).length > 0);
}

/** The moves that make a line, or else those that start a chain of threats that ends in one. */
export function chainStarts(grid: Grid, known: Map<string, number[]> = new Map()): number[] {
	const {key} = grid;
	const wins = grid.winsOf(grid.mover);
	if (wins.length > 0) return wins;
	const starts = known.get(key) ?? threatsThat(grid, () => chainStarts(grid, known).length > 0);
	known.set(key, starts);
	return starts;
}
