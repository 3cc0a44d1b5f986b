// Games between two players. Each opening is played twice, so that both get both sides of it.

import type {Engine} from '../engine/engine.js';
import {createRandom} from '../engine/levels/random.js';
import type {Tally} from '../match/history.js';
import {type Game, gameOf, legalColumns, moverOf, newGame} from '../rules/game.js';
import {type Colour, colours, type LevelName, opponentOf} from '../rules/players.js';
import {accept, type Result} from '../rules/result.js';
import type {Rules} from '../rules/rules.js';

/** A refusal is a forfeit. */
export type Contestant = {move(game: Game): Promise<Result<number, unknown>>};

export type Terms = {readonly rules: Rules; readonly games: number; readonly seed: number};

export type PlayedGame = {
	readonly opening: Game;
	readonly game: Game;
	/** The first contestant's colour and result. */
	readonly colour: Colour;
	readonly result: keyof Tally;
};

function boardsAfter(boards: readonly Game[]): Game[] {
	const next = boards
		.flatMap(game => legalColumns(game).map(column => gameOf([...game.moves, column], game)))
		.filter(({outcome}) => outcome === 'open');
	return [...new Map(next.map(game => [`${game.cells}`, game])).values()];
}

/**
 * Different boards with as few discs as will do, but at least two. To repeat one would let two
 * players with no randomness count one game twice, so a tiny board may give fewer than are wanted.
 */
export function openingsFor(rules: Rules, games: number, seed: number): Game[] {
	const wanted = Math.ceil(games / 2);
	let boards = boardsAfter(boardsAfter([newGame({rules})]));
	while (boards.length < wanted) {
		const next = boardsAfter(boards);
		if (next.length <= boards.length) break;
		boards = next;
	}

	const random = createRandom(seed);
	return boards
		.map(board => ({board, place: random()}))
		.sort((a, b) => a.place - b.place)
		.slice(0, wanted)
		.map(({board}) => board);
}

export async function playOut(
	players: Readonly<Record<Colour, Contestant>>,
	opening: Game,
): Promise<{game: Game; winner: Colour | 'draw'}> {
	let game = opening;
	while (game.outcome === 'open') {
		const moved = await players[moverOf(game)].move(game);
		if (!moved.ok) return {game, winner: opponentOf(moverOf(game))};
		game = gameOf([...game.moves, moved.value], game);
	}

	return {game, winner: game.outcome};
}

export async function* playPairing(
	one: Contestant,
	other: Contestant,
	{rules, games, seed}: Terms,
): AsyncGenerator<PlayedGame> {
	const fixtures = openingsFor(rules, games, seed).flatMap(opening =>
		colours.map(colour => ({opening, colour})),
	);
	for (const {opening, colour} of fixtures.slice(0, games)) {
		const {game, winner} = await playOut({red: other, yellow: other, [colour]: one}, opening);
		const result = winner === 'draw' ? 'drawn' : winner === colour ? 'won' : 'lost';
		yield {opening, game, colour, result};
	}
}

export function levelAsContestant(engine: Engine, level: LevelName, seed: number): Contestant {
	return {move: async game => accept(await engine.chooseMove(game, {level, seed}))};
}
