// Which games and moves are a player's own.

import {courseRules} from '../../course/position-id.js';
import type {Request} from '../../engine/engine.js';
import {type LevelRecord, type PastGame, recordsOf} from '../../match/history.js';
import {humansOf, type Snapshot} from '../../match/match.js';
import {inTurns, readAll} from '../../match/read-history.js';
import {type Game, moverOf, rewind} from '../../rules/game.js';
import {type Colour, colourNames} from '../../rules/players.js';
import {areSameRules} from '../../rules/rules.js';
import type {Services} from '../services.js';

/** The games that a person played in, on the board that is taught, newest first. */
export async function* ownGames(
	{archive}: Pick<Services, 'archive'>,
	{signal}: Request,
): AsyncGenerator<PastGame> {
	for await (const played of inTurns(archive.pastGames(), signal)) {
		if (humansOf(played.seats).length > 0 && areSameRules(played.game.rules, courseRules))
			yield played;
	}
}

/** The colours whose mistakes are worth learning from. A friend at another terminal has their own. */
export function ownColoursOf({seats, ownColour}: PastGame): Colour[] {
	return ownColour ? [ownColour] : humansOf(seats);
}

/** Who played `colour`, where two people shared the keyboard. Otherwise it is "you". */
export function nameOfPlayer(played: PastGame, colour: Colour): string | undefined {
	if (ownColoursOf(played).length === 1) return undefined;
	return played.names?.[colour] ?? colourNames[colour];
}

/** An older save does not say how many of its moves were given, so any of them may have been. */
export function givenMovesOf({game, aids, setUp, given}: Snapshot): number {
	return given ?? (setUp || (aids.includes('position') ? game.moves.length : 0));
}

/** The moves that these colours chose, each with the board before it, the last first. */
export function* movesBack(
	played: Snapshot,
	colours: readonly Colour[],
): Generator<{board: Game; column: number}> {
	const {game} = played;
	for (const [discs, column] of [...game.moves.entries()].slice(givenMovesOf(played)).reverse()) {
		if (colours.includes(moverOf(game, discs))) yield {board: rewind(game, discs), column};
	}
}

export async function findRecords(
	{archive}: Services,
	{signal}: Request = {},
): Promise<LevelRecord[]> {
	return recordsOf(await readAll(archive.pastGames(), signal));
}
