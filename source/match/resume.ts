import {isDeepStrictEqual} from 'node:util';
import {endingOf} from './ending.js';
import {gameNumberOf, hasBegun, humansOf, matchWinnerOf, nextGame, type Snapshot} from './match.js';
import {briefScore, describeMatchWin} from './summary.js';

/** How a sitting carries on from the last saved game. */
export type Resumption = {
	readonly snapshot: Snapshot;
	/** It is the saved game itself, and not the one after it. */
	readonly isSameGame: boolean;
	readonly greeting: string | undefined;
};

function describeMatch(snapshot: Snapshot): string {
	return `Back to your match: game ${gameNumberOf(snapshot)}, score ${briefScore(snapshot)}.`;
}

function describeResumed(last: Snapshot): string | undefined {
	if (gameNumberOf(last) > 1) return describeMatch(last);
	// An empty board in a first game is not worth a word.
	return hasBegun(last) ? 'Back to your game.' : undefined;
}

/** Undefined if there is nothing to carry on with. */
export function resume(last: Snapshot): Resumption | undefined {
	if (!endingOf(last)) return {snapshot: last, isSameGame: true, greeting: describeResumed(last)};
	// Watching two computers once is no reason to go on watching.
	if (humansOf(last.seats).length === 0) return undefined;
	const snapshot = nextGame(last);
	const greeting = matchWinnerOf(last)
		? `${describeMatchWin(last, 'won')} This is a new one.`
		: describeMatch(snapshot);
	return {snapshot, isSameGame: false, greeting};
}

export function haveSameTerms(one: Snapshot, other: Snapshot): boolean {
	const listed = ({seats, names, firstTo, game}: Snapshot): unknown[] => [
		game.rules,
		seats.red,
		seats.yellow,
		names?.red,
		names?.yellow,
		firstTo,
	];
	return isDeepStrictEqual(listed(one), listed(other));
}
