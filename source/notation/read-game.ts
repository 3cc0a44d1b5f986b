// Reads games and boards as people write them. Each shape takes the lines that are its own, what is
// left is read as moves among prose, and all that was found must tell of one game.
import {type Game, rewind} from '../rules/game.js';
import {accept, type Result, refuse} from '../rules/result.js';
import {findMoves} from './move-text/find-moves.js';
import {playBoard, playGame} from './play-written.js';
import {maxGameBytes, type Reading, type ReadOptions, tooLargeMessage} from './reading.js';
import {findDrawnBoards} from './shapes/drawn-board.js';
import {findFlatBoards} from './shapes/flat-board.js';
import {findJson} from './shapes/json.js';
import {findLinks} from './shapes/link.js';
import {findLog} from './shapes/log.js';
import {findTable} from './shapes/table.js';
import {statementsOf} from './statements.js';
import {tidyLines} from './tidy.js';
import {
	type Fault,
	type Found,
	faultAt,
	joinLines,
	type Shape,
	severalGames,
	type TextLine,
	type WrittenBoard,
} from './written.js';

const shapes: readonly Shape[] = [
	findJson,
	findLinks,
	findFlatBoards,
	findDrawnBoards,
	findTable,
	findLog,
];

const moveCount: RegExp = /^\W*moves\s*:\s*(\d\d?)\s*$/i;

function findAll(lines: readonly TextLine[], {first}: ReadOptions): Result<Required<Found>, Fault> {
	// `solve` reads these by the thousand.
	const isBareRun = lines.length === 1 && /^[1-7]{1,41}$/.test(joinLines(lines));
	let all: Required<Found> = {games: [], boards: [], rest: lines};
	for (const shape of isBareRun ? [] : shapes) {
		const found = shape(all.rest, first);
		if (!found.ok) return found;
		const {games = [], boards = [], rest} = found.value;
		all = {games: [...all.games, ...games], boards: [...all.boards, ...boards], rest};
	}

	const moves = findMoves(all.rest, {isNeeded: all.games.length + all.boards.length === 0});
	if (!moves.ok) return moves;
	return accept(moves.value ? {...all, games: [...all.games, moves.value]} : all);
}

/** A board beside a game may be a diagram of it, at any move, with either side as red. */
function isDiagramOf(game: Game, {meanings}: WrittenBoard): boolean {
	return meanings.some(cells => {
		const stage = rewind(game, cells.filter(Boolean).length).cells;
		const isSame = cells.every((disc, at) => disc === stage[at]);
		return (
			isSame || cells.every((disc, at) => (disc ? stage[at] && disc !== stage[at] : !stage[at]))
		);
	});
}

function readLines(lines: readonly TextLine[], options: ReadOptions): Result<Reading, Fault> {
	const found = findAll(lines, options);
	if (!found.ok) return found;
	const {games, boards} = found.value;
	const stated = statementsOf(joinLines(lines));

	let reading: Reading | undefined;
	for (const written of games) {
		const played = playGame(written, options, stated);
		if (!played.ok) return played;
		reading ??= played.value;
		if (`${played.value.game.moves}` !== `${reading.game.moves}`) {
			return faultAt(written.line, severalGames);
		}
	}

	const board = boards.at(-1);
	if (reading) {
		return !board || isDiagramOf(reading.game, board)
			? accept(reading)
			: faultAt(games[0]?.line, 'these moves do not lead to the board; give one or the other');
	}

	return board && boards.length === 1
		? playBoard(board, options, stated)
		: faultAt(boards[1]?.line, 'the text holds more than one board; give one at a time');
}

/** `Moves: 7` is a game of one move, unless the rest of the text is a game of seven. */
function readCounted(lines: readonly TextLine[], options: ReadOptions): Result<Reading, Fault> {
	const whole = readLines(lines, options);
	const counted = lines.find(({text}) => moveCount.test(text));
	if (!counted) return whole;

	const others = lines.filter(line => line !== counted);
	const rest = readLines(others, options);
	const length = rest.ok ? rest.value.game.moves.length : undefined;
	if (length !== Number(moveCount.exec(counted.text)?.[1])) return whole;
	return whole.ok && whole.value.game.moves.length > length ? whole : rest;
}

function formatFault({message, line, move}: Fault, hasSeveralLines: boolean): string {
	const place = [hasSeveralLines && line && `line ${line}`, move && `move ${move}`].filter(Boolean);
	return place.length > 0 ? `${place.join(', ')}: ${message}` : message;
}

/** A refusal is a message: "line 2, move 7: column 1 is full". */
export function readPosition(text: string, options: ReadOptions = {}): Result<Reading, string> {
	const lines = text.length > maxGameBytes ? undefined : tidyLines(text);
	// Tidying spells out ligatures, of which some stand for 18 letters.
	if (!lines || joinLines(lines).length > 2 * maxGameBytes) return refuse(tooLargeMessage);
	const read = readCounted(lines, options);
	return read.ok ? read : refuse(formatFault(read.reason, /[\r\n]/.test(text.trimEnd())));
}

/** For a caller to whom a made-up order is as good as a real one. */
export function readGame(text: string, options?: ReadOptions): Result<Game, string> {
	const read = readPosition(text, options);
	return read.ok ? accept(read.value.game) : read;
}
