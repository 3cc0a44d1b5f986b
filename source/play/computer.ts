import {setTimeout as wait} from 'node:timers/promises';
import type {ProvingEngine} from '../engine/prover.js';
import {computerToMove} from '../match/match.js';
import type {Table} from '../match/table.js';
import {moverOf} from '../rules/game.js';

export type Computer = {readonly engine: ProvingEngine; readonly seed: number};

type Options = {
	readonly signal?: AbortSignal;
	/** The least time that the turn takes, in milliseconds, so that the eye can follow it. */
	readonly pause?: number;
};

/** Far apart, so that the next seed does not replay this seed's next game. */
const seedStride: number = 0x9e37_79b9;

/** Plays one move, if it is the computer's turn. A move for a position that has gone is refused. */
export async function takeComputerTurn(
	table: Table,
	{engine, seed}: Computer,
	{signal, pause = 0}: Options = {},
): Promise<void> {
	const match = table.getState();
	const level = computerToMove(match);
	if (!level) return;

	const {game, gameId, revision} = match;
	const [column] = await Promise.all([
		engine.chooseMove(game, {level, seed: (seed + gameId * seedStride) >>> 0, signal}),
		pause > 0 && wait(pause, undefined, {signal}),
	]);
	signal?.throwIfAborted();
	const dropped = table.dispatch({type: 'drop', by: [moverOf(game)], column, revision});
	if (!dropped.ok && dropped.reason !== 'stale') {
		throw new Error(`it chose column ${column + 1}, which cannot be played`);
	}
}
