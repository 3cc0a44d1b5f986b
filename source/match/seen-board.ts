// To see what the engine makes of a game in play is a hint, wherever it is seen.

import {isDeepStrictEqual} from 'node:util';
import {type Game, gameOf} from '../rules/game.js';
import {areSameRules} from '../rules/rules.js';
import {endingOf} from './ending.js';
import type {History, PastGame} from './history.js';

/** A finished game that began in the same way is another game, and not a look at this one. */
function goesOnFrom(seen: Game, played: PastGame): boolean {
	const {rules, moves} = played.game;
	if (seen.outcome !== 'open' || endingOf(played) || moves.length === 0) return false;
	if (seen.moves.length < moves.length) return false;
	if (!areSameRules(seen.rules, rules)) return false;
	// Neither the order of the moves nor who is Red makes it another position.
	return isDeepStrictEqual(
		gameOf(seen.moves.slice(0, moves.length), {rules}).cells,
		gameOf(moves, {rules}).cells,
	);
}

/** Counts a hint against any of these games whose board is `seen`, or leads to it. */
export function countSeenBoard(
	{countHint}: Pick<History, 'countHint'>,
	seen: Game,
	games: Iterable<PastGame | undefined>,
): void {
	for (const played of games) if (played && goesOnFrom(seen, played)) countHint(played);
}
