// Rough guesses at how many moves to remember lie ahead: fewer on a fuller board, and for a
// quicker win. They only steer the search.

/** After a move with this score, from a board with this many discs. */
export function guessForOption(discs: number, score: number): number {
	return Math.exp(3.2 - 0.13 * discs - 0.15 * score);
}

/** The chance that a position with no short chain has no other ending either. */
const unprovedShare: number = 0.4;

export function guessForPosition(discs: number, score: number): number {
	return unprovedShare * (1 + guessForOption(discs, score));
}
