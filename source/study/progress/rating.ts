// Elo's rule, with a puzzle's difficulty as the opponent's rating.

export const firstRating: number = 800;
const lowestRating: number = 100;

/** The most that one puzzle moves the rating. It shrinks as the rating settles. */
const step = {first: 120, last: 32, lessEachTime: 4} as const;

export function nextRating(
	rating: number,
	earlierAttempts: number,
	difficulty: number,
	isSolved: boolean,
): number {
	const chance = 1 / (1 + 10 ** ((difficulty - rating) / 400));
	const most = Math.max(step.last, step.first - step.lessEachTime * earlierAttempts);
	const change = Math.ceil(most * (isSolved ? 1 - chance : chance));
	return Math.max(lowestRating, rating + (isSolved ? change : -change));
}
