// A win scores 22 less the discs that the winner has played; a loss is the negative of that.
import {cellCount} from './position';

const winBase: i32 = cellCount / 2 + 1;

/** Above and below every real score. */
export const unbounded: i32 = winBase;

/** The score if the player to move, with `discs` on the board, wins with their `moves`th disc. */
export function winIn(moves: i32, discs: i32): i32 {
	return winBase - (discs >> 1) - moves;
}

/** The score if the other player does. */
export function lossIn(moves: i32, discs: i32): i32 {
	return -winIn(moves, discs + 1);
}

/** The winner's score for a game that ends with so many cells still empty. */
export function winLeaving(emptyCells: i32): i32 {
	return 1 + (emptyCells >> 1);
}
