// The library: each function is a command, less its files and its screen.
import type * as Api from './api.js';
import {reviewGame} from './coach/review.js';
import {analysisAsJson, scoresOf} from './commands/analyse/json.js';
import type {ValueReader} from './commands/command-line/flag.js';
import {boardFlags, notationFlags, seedFlag} from './commands/command-line/shared-flags.js';
import {oneOf} from './commands/command-line/value-readers.js';
import {levelOn} from './commands/play/level.js';
import {createEnginePool} from './commands/process/pool.js';
import {readText, refuseBareBoard} from './commands/review/input.js';
import {reviewAsJson} from './commands/review/json.js';
import {readProblem} from './commands/solve/input.js';
import {randomSeed} from './engine/levels/random.js';
import type {ProvingEngine} from './engine/prover.js';
import {readGame} from './notation/read-game.js';
import type {ReadOptions} from './notation/reading.js';
import {levelNames} from './rules/players.js';
import type {Result} from './rules/result.js';

/** Its threads start when they are first needed, and hold the process only while they work. */
const engine: ProvingEngine = createEnginePool();

function orThrow<Value>(result: Result<Value, string>, subject: string = ''): Value {
	if (result.ok) return result.value;
	throw new Error(subject + result.reason);
}

function option<Value>(name: string, given: unknown, read: ValueReader<Value>): Value | undefined {
	return given === undefined ? undefined : orThrow(read(String(given)), `${name} `);
}

function read<Value>(
	reader: (text: string, options: ReadOptions) => Result<Value, string>,
	game: unknown,
	{board, connect, first, zeroBased, signal}: Api.Options,
): Value {
	signal?.throwIfAborted();
	if (typeof game !== 'string') throw new TypeError("the game must be text, such as '4453'");
	return orThrow(
		reader(game, {
			board: option('board', board, boardFlags.board.read),
			connect: option('connect', connect, boardFlags.connect.read),
			first: option('first', first, notationFlags.first.read),
			zeroBased,
		}),
	);
}

export const solve: typeof Api.solve = async (text, options = {}) =>
	engine.score(read(readProblem, text, options).game, {signal: options.signal});

export const analyse: typeof Api.analyse = async (text, options = {}) => {
	const game = read(readGame, text, options);
	return analysisAsJson(game, await scoresOf(engine, game, {signal: options.signal}));
};

export const review: typeof Api.review = async (text, options = {}) => {
	const {game, setUp} = read((all, how) => readText(all, {...how, verb: 'review'}), text, options);
	refuseBareBoard({game, setUp});
	const plies = await reviewGame(engine, {game, setUp}, {signal: options.signal});
	return reviewAsJson({game, setUp}, plies);
};

export const chooseMove: typeof Api.chooseMove = async (text, options = {}) => {
	const {game} = read(readProblem, text, options);
	const asked = option('level', options.level, oneOf(levelNames));
	const level = orThrow(levelOn(game.rules, asked ?? 'strongest'));
	const seed = option('seed', options.seed, seedFlag.read) ?? randomSeed();
	return 1 + (await engine.chooseMove(game, {level, seed: seed >>> 0, signal: options.signal}));
};
