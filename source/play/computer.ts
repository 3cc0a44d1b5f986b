import {setTimeout as wait} from 'node:timers/promises';
import type {ProvingEngine} from '../engine/prover.js';
import type {Forfeit} from '../match/ending.js';
import {computerToMove, type Match} from '../match/match.js';
import {nameOfBot} from '../match/names.js';
import type {Table} from '../match/table.js';
import {type Game, moverOf} from '../rules/game.js';
import {type BotSeat, type Colour, isBot, type LevelName} from '../rules/players.js';
import {accept, type Result} from '../rules/result.js';

export type SeatedBot = {
	readonly seat: BotSeat;
	move(game: Game): Promise<Result<number, Pick<Forfeit, 'reason'>>>;
};
/** Those that this run's command line named. */
export type SeatedBots = Readonly<Partial<Record<Colour, SeatedBot>>>;

export type Computer = {
	readonly engine: ProvingEngine;
	readonly seed: number;
	readonly bots?: SeatedBots | undefined;
};

type Options = {
	readonly signal?: AbortSignal;
	/** The least time that the turn takes, in milliseconds, so that the eye can follow it. */
	readonly pause?: number;
};

/** Far apart, so that the next seed does not replay this seed's next game. */
const seedStride: number = 0x9e37_79b9;

/** Says so, if it is the turn of a bot that a saved game names but the command line did not. */
export function describeAbsentBot(
	match: Match,
	{bots}: Pick<Computer, 'bots'>,
): string | undefined {
	const player = computerToMove(match);
	if (!isBot(player) || bots?.[moverOf(match.game)]?.seat === player) return undefined;
	return `${nameOfBot(player)} is not running. A bot plays only when the command line names it.`;
}

/** Plays one move, if it is the computer's turn. A move for a position that has gone is refused. */
export async function takeComputerTurn(
	table: Table,
	{engine, seed, bots}: Computer,
	{signal, pause = 0}: Options = {},
): Promise<void> {
	const match = table.getState();
	const player = computerToMove(match);
	if (!player) return;
	const {game, gameId, revision} = match;
	const mover = moverOf(game);
	const bot = bots?.[mover];
	async function choose(level: LevelName | BotSeat): ReturnType<SeatedBot['move']> {
		if (bot?.seat === level) return bot.move(game);
		if (isBot(level)) throw new Error(describeAbsentBot(match, {bots}));
		return accept(
			await engine.chooseMove(game, {level, seed: (seed + gameId * seedStride) >>> 0, signal}),
		);
	}

	const [chosen] = await Promise.all([
		choose(player),
		pause > 0 && wait(pause, undefined, {signal}),
	]);
	signal?.throwIfAborted();
	if (!chosen.ok) {
		table.dispatch({type: 'forfeit', loser: mover, reason: chosen.reason.reason, revision});
		return;
	}

	const column = chosen.value;
	const dropped = table.dispatch({type: 'drop', by: [mover], column, revision});
	if (!dropped.ok && dropped.reason !== 'stale') {
		throw new Error(`it chose column ${column + 1}, which cannot be played`);
	}
}
