import type {Grid} from './grid.js';
import {type Advice, movesAllowed} from './read-advice.js';

/**
 * Takes every choice that the advice allows, against every defence. Returns the moves of a game in
 * which it fails, or says nothing more to do. The advised player is to move.
 */
export function findFailure(grid: Grid, advice: Advice): number[] | undefined {
	const start = grid.moves.length;
	const held = new Set<string>();
	const here = (): number[] => grid.moves.slice(start);
	const whenFull = (): number[] | undefined => (advice.goal === 'draw' ? undefined : here());

	function firstOf(
		columns: readonly number[],
		next: () => number[] | undefined,
	): number[] | undefined {
		for (const column of columns) {
			const failure = grid.after(column, next);
			if (failure) return failure;
		}

		return undefined;
	}

	function defend(): number[] | undefined {
		const {key, open} = grid;
		if (held.has(key)) return undefined;
		if (open.length === 0) return whenFull();
		const [win] = grid.winsOf(grid.mover);
		if (win !== undefined) return [...here(), win];
		held.add(key);
		return firstOf(open, attack);
	}

	function attack(): number[] | undefined {
		if (grid.open.length === 0) return whenFull();
		const allowed = movesAllowed(advice, grid, (grid.moves.length - start) / 2);
		if (allowed.length === 0 || !allowed.every(column => grid.open.includes(column))) return here();
		return firstOf(
			allowed.filter(column => !grid.makesLine(grid.mover, column)),
			defend,
		);
	}

	return attack();
}
