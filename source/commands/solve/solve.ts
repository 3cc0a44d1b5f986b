import {fstatSync} from 'node:fs';
import type {Engine} from '../../engine/engine.js';
import {bestScore} from '../../engine/scores.js';
import {countSeenBoard} from '../../match/seen-board.js';
import {formatMoves} from '../../notation/moves.js';
import type {ReadOptions} from '../../notation/reading.js';
import type {Game} from '../../rules/game.js';
import {count} from '../../text/words.js';
import {createEngine} from '../process/engine.js';
import {exitCodes, print, printError} from '../process/output.js';
import {openStorage, reportNotices} from '../process/storage.js';
import {submissionsOfArguments, submissionsOfStream} from './input.js';
import {meaningOf} from './meaning.js';
import {createTicker} from './ticker.js';

export type SolveOptions = ReadOptions & {
	readonly games: readonly string[];
	readonly all: boolean;
	readonly book: boolean | undefined;
	readonly stats: boolean;
};

type Solution = {readonly score: number; readonly text: string};

async function solveGame(engine: Engine, game: Game, all: boolean): Promise<Solution> {
	const {moves} = game;
	if (!all) {
		const score = await engine.score(game);
		return {score, text: `${formatMoves(moves)} ${score}`};
	}

	const scores = await engine.scoreColumns(game);
	return {
		score: bestScore(scores),
		text: [formatMoves(moves), ...scores.map(score => score ?? '-')].join(' '),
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
	const engine = createEngine({book: options.book});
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

	try {
		for await (const {origin, problem} of submissions) {
			if (!problem.ok) {
				await complain(`${origin}: ${problem.reason}`);
				continue;
			}

			const {game, claimedScore} = problem.value;
			countSeenBoard(storage, game, [isTyped ? storage.lastGame() : last]);
			const {score, text} = await ticker.during(origin, solveGame(engine, game, options.all));
			solved++;

			if (!goesToFile) ticker.erase();
			await print(stdout.isTTY ? `${text}  ${meaningOf(score, game)}\n` : `${text}\n`);
			if (claimedScore !== undefined && claimedScore !== score) {
				await complain(`${origin}: the score is ${score}, not ${claimedScore}`);
			}
		}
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
