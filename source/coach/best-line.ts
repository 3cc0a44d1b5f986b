import {bestColumns, provedVerdict, rankColumns, resultOf} from '../engine/assessments.js';
import type {Assessments, Engine, Request} from '../engine/engine.js';
import {columnOf} from '../rules/board.js';
import {type Game, gameOf, type Moves, moverOf} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {readyThreats} from '../rules/threats.js';
import {phrasesFor, sentences, type Voice} from './voice.js';

export function afterMoves(game: Game, moves: Moves): Game {
	return gameOf([...game.moves, ...moves], game);
}

/** The columns that keep the result or, where that is not known, are not known to lose. */
export function keepersOf(scores: Assessments): number[] {
	const result = resultOf(scores);
	return rankColumns(scores, score =>
		result ? provedVerdict(score) === result : provedVerdict(score) !== 'loss',
	);
}

/** A best move that a person would play: it blocks three in a row even when that cannot help. */
export function testingColumn(game: Game, scores: Assessments): number {
	const best = bestColumns(scores);
	const blocks = readyThreats(game, opponentOf(moverOf(game))).map(columnOf);
	return best.find(column => blocks.includes(column)) ?? best[0] ?? 0;
}

export async function testingMove(
	engine: Engine,
	game: Game,
	{signal}: Request = {},
): Promise<number> {
	const scores = await engine.assessColumns(game, {signal});
	signal?.throwIfAborted();
	return testingColumn(game, scores);
}

/** The game after each move of the best play from here, up to a win or a full board. */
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

/** A remark's numbered discs, as a sentence. */
export function describeExample(board: Game, line: Moves, voice: Voice = {}): string {
	const say = phrasesFor(voice);
	const {outcome} = afterMoves(board, line);
	const lead =
		outcome === 'red' || outcome === 'yellow' ? `${say.name(outcome)} would win` : 'play would go';
	const moves = line.map((column, index) => {
		const mover = say.name(moverOf(board, board.moves.length + index));
		return `${mover} in ${index === 0 ? say.column(column) : say.number(column)}`;
	});
	return sentences(`${lead} like this: ${moves.join(', ')}`);
}
