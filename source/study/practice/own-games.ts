// Going through a player's games without keeping the keyboard waiting.
import {setImmediate as nextTurn} from 'node:timers/promises';
import type {Request} from '../../engine/engine.js';
import {type LevelRecord, recordsOf} from '../../match/history.js';
import {humansOf, type Snapshot} from '../../match/match.js';
import {type Game, moverOf, rewind} from '../../rules/game.js';
import type {Colour} from '../../rules/players.js';
import type {Student} from './student.js';

/** Reading this many takes a few milliseconds. */
const gamesAtOnce: number = 100;

/** The games that a person played in, newest first. */
export async function* ownGames(
	{games}: Pick<Student, 'games'>,
	{signal}: Request,
): AsyncGenerator<Snapshot> {
	let read: number = 0;
	for (const played of games()) {
		if (++read % gamesAtOnce === 0) await nextTurn();
		signal?.throwIfAborted();
		if (humansOf(played.seats).length > 0) yield played;
	}
}

/** The moves that these colours really played, each with the board before it, the last first. */
export function* movesBack(
	{game, setUp = 0}: Snapshot,
	colours: readonly Colour[],
): Generator<{board: Game; column: number}> {
	for (const [discs, column] of [...game.moves.entries()].slice(setUp).reverse()) {
		if (colours.includes(moverOf(game, discs))) yield {board: rewind(game, discs), column};
	}
}

export async function findRecords(student: Student, request: Request = {}): Promise<LevelRecord[]> {
	const games: Snapshot[] = [];
	for await (const played of ownGames(student, request)) games.push(played);
	return recordsOf(games);
}
