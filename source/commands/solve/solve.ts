import {fstatSync} from 'node:fs';
import {Readable} from 'node:stream';
import type {Engine} from '../../engine/engine.js';
import {bestScore} from '../../engine/scores.js';
import {countSeenBoard} from '../../match/seen-board.js';
import {formatMoves, formatRecord} from '../../notation/moves.js';
import type {ReadOptions} from '../../notation/reading.js';
import type {Game} from '../../rules/game.js';
import {areSameRules} from '../../rules/rules.js';
import {count} from '../../text/words.js';
import {checkedRules} from '../command-line/shared-flags.js';
import {exitCodes, print, printError} from '../process/output.js';
import {createEnginePool} from '../process/pool.js';
import {openStorage, reportNotices} from '../process/storage.js';
import {type Problem, submissionsOfArguments, submissionsOfStream} from './input.js';
import {meaningOf} from './meaning.js';
import {createTicker} from './ticker.js';

export type SolveOptions = ReadOptions & {
	readonly games: readonly string[];
	readonly all: boolean;
	readonly book: boolean | undefined;
	readonly stats: boolean;
	readonly threads: number | undefined;
};

type Solution = {readonly score: number; readonly text: string};

/** So many lines are read past a slow one, to keep the other threads busy. */
const linesAhead: number = 1000;

async function solveGame(engine: Engine, game: Game, options: SolveOptions): Promise<Solution> {
	// With the same flags, the line must read back as the same position.
	const isAsFlagged = areSameRules(game.rules, checkedRules(options));
	const moves = isAsFlagged ? formatMoves(game.moves) : formatRecord(game);
	if (!options.all) {
		const score = await engine.score(game);
		return {score, text: `${moves} ${score}`};
	}

	const scores = await engine.scoreColumns(game);
	return {
		score: bestScore(scores),
		text: [moves, ...scores.map(score => score ?? '-')].join(' '),
	};
}

/** Solves `games`, or the lines of stdin if there are none. Returns the exit code. */
export async function solve(options: SolveOptions): Promise<number> {
	const {games} = options;
	const {stdin, stdout, stderr} = process;
	const isTyped = games.length === 0 && stdin.isTTY;
	if (isTyped) stderr.write('Type one game a line, such as 4453. Ctrl-D ends.\n');
	const submissions =
		games.length > 0 ? submissionsOfArguments(games, options) : submissionsOfStream(stdin, options);

	const storage = openStorage();
	// Thousands of lines may come down a pipe, but someone who types may be playing meanwhile.
	const last = storage.lastGame();
	const engine = createEnginePool(options);
	const ticker = createTicker(stderr, engine.nodeCount);
	// What goes into a pipe may still come out on this terminal.
	const goesToFile = fstatSync(stdout.fd).isFile();
	const started = performance.now();
	let solved = 0;
	let exitCode: number = exitCodes.done;

	function complain(message: string): Promise<void> {
		ticker.erase();
		exitCode = exitCodes.badInput;
		return printError(message);
	}

	/** Each game is begun as it is read, and waited for in its turn. */
	async function* begin(): AsyncGenerator<() => Promise<void>> {
		for await (const {origin, problem} of submissions) {
			if (!problem.ok) {
				yield () => complain(`${origin}: ${problem.reason}`);
				continue;
			}

			const {game} = problem.value;
			countSeenBoard(storage, game, [isTyped ? storage.lastGame() : last]);
			const work = solveGame(engine, game, options);
			// A failure is thrown when its turn comes.
			work.catch(() => {});
			yield async () => report(origin, problem.value, await ticker.during(origin, work));
		}
	}

	async function report(
		origin: string,
		{game, claimedScore}: Problem,
		{score, text}: Solution,
	): Promise<void> {
		solved++;

		if (!goesToFile) ticker.erase();
		await print(stdout.isTTY ? `${text}  ${meaningOf(score, game)}\n` : `${text}\n`);
		if (claimedScore !== undefined && claimedScore !== score) {
			await complain(`${origin}: the score is ${score}, not ${claimedScore}`);
		}
	}

	try {
		for await (const finish of Readable.from(begin(), {highWaterMark: linesAhead})) await finish();
	} finally {
		ticker.erase();
		await engine.close();
	}

	if (last) reportNotices(storage);
	if (options.stats) {
		const seconds = ((performance.now() - started) / 1000).toFixed(3);
		stderr.write(
			`${count(solved, 'position')}, ${count(engine.nodeCount(), 'node')}, ${seconds} s\n`,
		);
	}

	return exitCode;
}
