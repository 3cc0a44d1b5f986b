// The computer's move. It rests on exact answers and the seed alone, so neither the machine's speed
// nor the table's contents can change it.

import {cellCountOf} from '../../rules/board.js';
import {type Game, type GameRecord, gameOf} from '../../rules/game.js';
import type {Line} from '../../rules/lines.js';
import {standardRules} from '../../rules/rules.js';
import {type Bitboards, openColumns, play, positionOf, winsAtOnce} from '../classic/position.js';
import type {Solver} from '../classic/solver.js';
import type {MoveRequest} from '../engine.js';
import {lossIn, winIn} from '../scores.js';
import type {Search} from '../search.js';
import {appealOf, isDiagonal, linesToBlock} from './eye.js';
import {type Level, levels} from './levels.js';
import {createRandom, pick, pickWeighted, type Random} from './random.js';

type Columns = readonly number[];

function* columnsReaching(
	solver: Solver,
	position: Bitboards,
	columns: Columns,
	target: number,
): Search<Columns> {
	const reaching: number[] = [];
	for (const column of columns) {
		if (yield* solver.reaches(position, column, target)) reaching.push(column);
	}

	return reaching;
}

/** A win in one, or else a block that it notices, even in a lost game; or else every column. */
function firstThoughts(game: Game, position: Bitboards, notices: (line: Line) => boolean): Columns {
	const open = openColumns(position);
	const wins = open.filter(column => winsAtOnce(position, column));
	if (wins.length > 0) return wins;
	const blocks = open.filter(column => linesToBlock(game, column).some(notices));
	return blocks.length > 0 ? blocks : open;
}

/** The quickest wins that the level can see, or else the columns that hold out longest. */
function* lookAhead(
	solver: Solver,
	position: Bitboards,
	columns: Columns,
	{attack, defence}: Level,
): Search<Columns> {
	for (let moves = 2; moves <= attack && winIn(moves, standardRules, position.discs) > 0; moves++) {
		const wins = yield* columnsReaching(
			solver,
			position,
			columns,
			winIn(moves, standardRules, position.discs),
		);
		if (wins.length > 0) return wins;
	}

	let safe = columns;
	for (
		let moves = 1;
		moves <= defence && lossIn(moves, standardRules, position.discs) < 0;
		moves++
	) {
		const safer = yield* columnsReaching(
			solver,
			position,
			safe,
			lossIn(moves, standardRules, position.discs) + 1,
		);
		if (safer.length === 0) break;
		safe = safer;
	}

	return safe;
}

function* chooseByLevel(solver: Solver, game: Game, level: Level, random: Random): Search<number> {
	const position = positionOf(game.moves);
	const {straight, diagonal} = level.overlooks;
	const notices = (line: Line): boolean => random() >= (isDiagonal(line) ? diagonal : straight);
	let columns = firstThoughts(game, position, notices);
	if (columns.length > 1) columns = yield* lookAhead(solver, position, columns, level);
	return pickWeighted(columns, column => appealOf(game, column) ** level.care, random);
}

/**
 * How many replies to `column` are mistakes: they throw away the opponent's win or draw, or hasten
 * a loss. `score` is the mover's.
 */
function* countTraps(
	solver: Solver,
	position: Bitboards,
	column: number,
	score: number,
): Search<number> {
	if (winsAtOnce(position, column) || position.discs + 1 === cellCountOf(standardRules)) return 0;
	const next = play(position, column);
	const replies = openColumns(next);
	const sound = yield* columnsReaching(solver, next, replies, Math.min(-score, 1));
	return replies.length - sound.length;
}

function* choosePerfectly(solver: Solver, game: Game, random: Random): Search<number> {
	const position = positionOf(game.moves);
	const columns = firstThoughts(game, position, () => true);
	if (columns.length === 1) return pick(columns, random);

	const score = yield* solver.score(position);
	const best = yield* columnsReaching(solver, position, columns, score);
	if (best.length === 1) return pick(best, random);

	const traps: number[] = [];
	for (const column of best) traps.push(yield* countTraps(solver, position, column, score));
	const trickiest = best.filter((_, index) => traps[index] === Math.max(...traps));
	return pick(trickiest, random);
}

export function chooseMove(
	solver: Solver,
	{rules, moves}: GameRecord,
	{level, seed}: MoveRequest,
): Search<number> {
	const game = gameOf(moves, {rules});
	const random = createRandom(seed, ...moves);
	return level === 'perfect' || level === 'master'
		? choosePerfectly(solver, game, random)
		: chooseByLevel(solver, game, levels[level], random);
}
