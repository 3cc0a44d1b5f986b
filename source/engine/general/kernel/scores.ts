// A win scores one more than the discs that the winner has left; a loss is the negative of that.

/** Above and below every real score. */
export const unbounded: i32 = 42;

/** The winner's score for a game that ends with so many cells still empty. */
export function winLeaving(empties: i32): i32 {
	return 1 + (empties >> 1);
}

/** The score if the player to move, with `empties` cells left, wins with their `moves`th disc. */
export function winIn(moves: i32, empties: i32): i32 {
	return winLeaving(empties + 1) - moves;
}

/** The score if the other player does. */
export function lossIn(moves: i32, empties: i32): i32 {
	return -winIn(moves, empties - 1);
}

/** The moves, of both players, that a search for `target` may have to look through. */
export function reachOf(target: i32, empties: i32): i32 {
	return empties - 2 * max(target, 1 - target);
}
