import {setImmediate as nextTurn} from 'node:timers/promises';
import type {PastGame} from './history.js';

/** Reading this many takes a few milliseconds. */
export const gamesAtOnce: number = 100;

/** Goes through games without keeping any keyboard waiting. */
export async function* inTurns(
	games: Iterable<PastGame>,
	signal?: AbortSignal,
): AsyncGenerator<PastGame> {
	let read: number = 0;
	for (const game of games) {
		if (++read % gamesAtOnce === 0) await nextTurn();
		signal?.throwIfAborted();
		yield game;
	}
}

export async function readAll(
	games: Iterable<PastGame>,
	signal?: AbortSignal,
): Promise<PastGame[]> {
	const all: PastGame[] = [];
	for await (const game of inTurns(games, signal)) all.push(game);
	return all;
}

/** It reads no further. */
export function newestOf(games: Iterable<PastGame>, most: number): PastGame[] {
	const newest: PastGame[] = [];
	for (const game of games) if (newest.push(game) === most) break;
	return newest;
}
