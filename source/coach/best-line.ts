import {centreFirst} from '../engine/classic/position.js';
import type {ColumnScores, Engine, Request} from '../engine/engine.js';
import {bestScore, verdictOf} from '../engine/scores.js';
import {columnOf} from '../rules/board.js';
import {type Game, gameOf, type Moves, moverOf} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {readyThreats} from '../rules/threats.js';
import {phrasesFor, type Voice} from './voice.js';

export function afterMoves(game: Game, moves: Moves): Game {
	return gameOf([...game.moves, ...moves], game.first);
}

/** The columns with the best score, the most central first. */
export function bestColumns(scores: ColumnScores): number[] {
	const best = bestScore(scores);
	return centreFirst.filter(column => scores[column] === best);
}

/** The columns whose score passes `test`, the best first, and then the most central. */
export function columnsScoring(scores: ColumnScores, test: (score: number) => boolean): number[] {
	return centreFirst
		.filter(column => scores[column] !== null && test(scores[column] ?? 0))
		.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
}

/** The columns that are no mistake, the best first. */
export function keepersOf(scores: ColumnScores): number[] {
	const result = verdictOf(bestScore(scores));
	return columnsScoring(scores, score => verdictOf(score) === result);
}

/** A best move that a person would play: it blocks three in a row even when that cannot help. */
export function testingColumn(game: Game, scores: ColumnScores): number {
	const best = bestColumns(scores);
	const blocks = readyThreats(game, opponentOf(moverOf(game))).map(columnOf);
	return best.find(column => blocks.includes(column)) ?? best[0] ?? 0;
}

export async function testingMove(
	engine: Engine,
	game: Game,
	{signal}: Request = {},
): Promise<number> {
	const scores = await engine.scoreColumns(game.moves, {signal});
	signal?.throwIfAborted();
	return testingColumn(game, scores);
}

/** The game after each move of perfect play from here, up to its four or a full board. */
export async function* bestLine(
	engine: Engine,
	start: Game,
	request: Request = {},
): AsyncGenerator<Game> {
	let game: Game = start;
	while (game.outcome === 'open') {
		game = afterMoves(game, [await testingMove(engine, game, request)]);
		yield game;
	}
}

/** "3, 1, 2". */
export function formatLine(line: Moves, voice: Voice = {}): string {
	return line.map(phrasesFor(voice).number).join(', ');
}

/** "Red 3, you 1, Red 2", for a listener or a reader with no board. */
export function describeLine(board: Game, line: Moves, voice: Voice = {}): string {
	const say = phrasesFor(voice);
	const moverAt = (index: number): string => say.name(moverOf(board, board.moves.length + index));
	return line.map((column, index) => `${moverAt(index)} ${say.number(column)}`).join(', ');
}
