// What `solve` is asked: its arguments, or the lines of its input.

import {readGame} from '../../notation/read-game.js';
import {maxGameBytes, type ReadOptions, tooLargeMessage} from '../../notation/reading.js';
import type {Game} from '../../rules/game.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import {type InputLine, readLines, tooLong} from '../../text/lines.js';

export type Problem = {
	readonly game: Game;
	/** The score that the line gave, to be checked. */
	readonly claimedScore?: number | undefined;
};

export type Submission = {
	/** Where it stood, for messages: "line 3". */
	readonly origin: string;
	readonly problem: Result<Problem, string>;
};

const movesAndScore: RegExp = /^(\d+|""|\d* ?\([^()]+\))[ \t]+([+-]?\d{1,2})$/;

/** As an argument, "44 3" is three moves, but "44 -3" can only be a score to check. */
const movesAndLoss: RegExp = /^(\d+|\d* ?\([^()]+\)) +(-\d{1,2})$/;

/** What `solve` prints for the empty board. On the standard board, any other number is a move. */
function emptyBoardAndScore({board, connect}: ReadOptions): RegExp {
	return board || connect ? /^() (-?\d{1,2})$/ : /^() (1)$/;
}

export function readProblem(
	text: string,
	options: ReadOptions,
	claimedScore?: number,
): Result<Problem, string> {
	const game = readGame(text, options);
	if (!game.ok) return game;
	const {outcome} = game.value;
	if (outcome === 'open') return accept({game: game.value, claimedScore});
	return refuse(`the game is over: ${outcome === 'draw' ? 'it is a draw' : `${outcome} has won`}`);
}

export function readLine(line: InputLine, options: ReadOptions): Result<Problem, string> {
	if (line === tooLong) return refuse(tooLargeMessage);
	const [, moves, score] =
		movesAndScore.exec(line.trim()) ?? emptyBoardAndScore(options).exec(line) ?? [];
	if (moves === undefined) return readProblem(line, options);
	return readProblem(moves, options, Number(score));
}

function readArgument(text: string, options: ReadOptions): Result<Problem, string> {
	const [, moves, score] = movesAndLoss.exec(text.trim()) ?? [];
	if (moves === undefined) return readProblem(text, options);
	return readProblem(moves, options, Number(score));
}

const boardLine: RegExp = /^\W*board\W*:/i;

type Follower<Text> = {take(origin: string, text: Text): Submission[]; end(): Submission[]};

/** A `Board:` line by itself gives the board of all that follow it. If it is refused, so are they. */
function followBoards<Text extends InputLine>(
	flags: ReadOptions,
	read: (text: Text, options: ReadOptions) => Result<Problem, string>,
): Follower<Text> {
	let options: Result<ReadOptions, string> = accept(flags);
	let unused: Submission[] = [];

	function take(origin: string, text: Text): Submission[] {
		const named =
			typeof text === 'string' && boardLine.test(text) ? readGame(text, flags) : undefined;
		unused = [];
		if (!named || (named.ok && named.value.moves.length > 0))
			return [{origin, problem: options.ok ? read(text, options.value) : options}];
		if (!named.ok) {
			options = refuse(`its board is not known, since ${origin} was refused`);
			return [{origin, problem: named}];
		}

		const {columns, rows, connect} = named.value.rules;
		options = accept({...flags, board: {columns, rows}, connect});
		unused = [{origin, problem: refuse('no game follows this board; put it before the moves')}];
		return [];
	}

	return {take, end: () => unused};
}

export function submissionsOfArguments(
	games: readonly string[],
	options: ReadOptions,
): Submission[] {
	const {take, end} = followBoards(options, readArgument);
	return [...games.flatMap((text, index) => take(`game ${index + 1}`, text)), ...end()];
}

export async function* submissionsOfStream(
	stream: AsyncIterable<Uint8Array | string>,
	options: ReadOptions,
): AsyncGenerator<Submission> {
	const {take, end} = followBoards(options, readLine);
	let lineNumber = 0;
	for await (const line of readLines(stream, {maxBytes: maxGameBytes}))
		yield* take(`line ${++lineNumber}`, line);
	yield* end();
}
