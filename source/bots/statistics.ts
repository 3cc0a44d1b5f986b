import {gamesIn, type Tally} from '../match/history.js';

/** A share of the points, from 0 to 1. 19 times in 20, the true share is from `low` to `high`. */
export type Estimate = {readonly score: number; readonly low: number; readonly high: number};

const z: number = 1.96;

/** Wilson's interval, which stays honest at 0% and 100%. A draw counts half. */
export function estimateOf(tally: Tally): Estimate {
	const games = gamesIn(tally);
	const score = (tally.won + tally.drawn / 2) / games;
	const pull = z ** 2 / games;
	const middle = (score + pull / 2) / (1 + pull);
	const margin = (z * Math.sqrt((score * (1 - score) + pull / 4) / games)) / (1 + pull);
	return {score, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin)};
}

/** The sign test: how often tossing a coin gives a split as uneven as this, either way. */
export function chanceOfSplit(one: number, other: number): number {
	const tosses = one + other;
	// In logarithms, because 2 to the 5,000 is no number.
	let logChance = -tosses * Math.LN2;
	let tail = 0;
	for (let heads = 0; heads <= Math.min(one, other); heads++) {
		tail += Math.exp(logChance);
		logChance += Math.log((tosses - heads) / (heads + 1));
	}

	return Math.min(1, 2 * tail);
}
