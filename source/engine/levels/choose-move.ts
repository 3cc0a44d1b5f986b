// The computer's move. It rests on the seed, and on answers that are exact or limited in nodes, so
// neither the machine's speed nor what else has been searched can change it.
import {type Game, type GameRecord, gameOf, legalColumns} from '../../rules/game.js';
import type {Line} from '../../rules/lines.js';
import type {MoveRequest} from '../engine.js';
import {lossIn, winIn} from '../scores.js';
import type {Search} from '../search.js';
import type {Solvers} from '../solvers.js';
import type {Reaches} from '../solving.js';
import {appealOf, isDiagonal, linesToBlock, winsAtOnce} from './eye.js';
import {type Level, levels} from './levels.js';
import {chooseAsMaster, masterNodes} from './master.js';
import {createRandom, pick, pickWeighted, type Random} from './random.js';

type Columns = readonly number[];

/** A column that the nodes ran out on counts as `ifUnknown` says. */
function* columnsReaching(
	reaches: Reaches,
	columns: Columns,
	target: number,
	ifUnknown: boolean = false,
): Search<Columns> {
	const reaching: number[] = [];
	for (const column of columns) {
		if ((yield* reaches(column, target)) ?? ifUnknown) reaching.push(column);
	}

	return reaching;
}

/** A win in one, or else a block that it notices, even in a lost game; or else every column. */
function firstThoughts(game: Game, notices: (line: Line) => boolean = () => true): Columns {
	const open = legalColumns(game);
	const wins = open.filter(column => winsAtOnce(game, column));
	if (wins.length > 0) return wins;
	const blocks = open.filter(column => linesToBlock(game, column).some(notices));
	return blocks.length > 0 ? blocks : open;
}

/**
 * The quickest wins that the level can see, or else the columns that hold out longest. It looks one
 * move further for both in turn, so a limit on nodes only shortens its sight.
 */
function* lookAhead(
	reaches: Reaches,
	{rules, moves: {length: discs}}: Game,
	columns: Columns,
	{attack, defence}: Level,
): Search<Columns> {
	let safe = columns;
	for (let moves = 1; moves <= Math.max(attack, defence) && safe.length > 1; moves++) {
		const [win, loss] = [winIn(moves, rules, discs), lossIn(moves, rules, discs)];
		if (moves <= attack && win > 0) {
			const wins = yield* columnsReaching(reaches, safe, win);
			if (wins.length > 0) return wins;
		}

		if (moves <= defence && loss < 0) {
			const safer = yield* columnsReaching(reaches, safe, loss + 1, true);
			if (safer.length === 0) break;
			safe = safer;
		}
	}

	return safe;
}

function* chooseByLevel(
	solvers: Solvers,
	game: Game,
	level: Level,
	random: Random,
): Search<number> {
	const {straight, diagonal} = level.overlooks;
	const notices = (line: Line): boolean => random() >= (isDiagonal(line) ? diagonal : straight);
	const open = firstThoughts(game, notices);
	const columns =
		open.length > 1
			? yield* solvers.within(game, level.nodes, reaches => lookAhead(reaches, game, open, level))
			: open;
	return pickWeighted(columns, column => appealOf(game, column) ** level.care, random);
}

/**
 * How many replies to `column` are mistakes: they throw away the opponent's win or draw, or hasten
 * a loss. `score` is the mover's.
 */
function* countTraps(solvers: Solvers, game: Game, column: number, score: number): Search<number> {
	const next = gameOf([...game.moves, column], game);
	const replies = legalColumns(next);
	const sound = yield* columnsReaching(solvers.exact(next).reaches, replies, Math.min(-score, 1));
	return replies.length - sound.length;
}

function* choosePerfectly(solvers: Solvers, game: Game, random: Random): Search<number> {
	const columns = firstThoughts(game);
	if (columns.length === 1) return pick(columns, random);

	const solving = solvers.exact(game);
	const score = yield* solving.score();
	const best = yield* columnsReaching(solving.reaches, columns, score);
	if (best.length === 1) return pick(best, random);

	const traps: number[] = [];
	for (const column of best) traps.push(yield* countTraps(solvers, game, column, score));
	const trickiest = best.filter((_, index) => traps[index] === Math.max(...traps));
	return pick(trickiest, random);
}

/** A benchmark gives it fewer `nodes`, to play more games. */
export function* chooseMasterfully(
	solvers: Solvers,
	game: Game,
	random: Random,
	nodes: number = masterNodes,
): Search<number> {
	const columns = firstThoughts(game);
	if (columns.length === 1 || columns.some(column => winsAtOnce(game, column)))
		return pick(columns, random);
	return yield* solvers
		.general()
		.within(nodes, searcher => chooseAsMaster(searcher, game, columns, {random, nodes}));
}

export function chooseMove(
	solvers: Solvers,
	{rules, moves}: GameRecord,
	{level, seed}: MoveRequest,
): Search<number> {
	const game = gameOf(moves, {rules});
	const random = createRandom(seed, ...moves);
	if (level === 'perfect') return choosePerfectly(solvers, game, random);
	if (level === 'master') return chooseMasterfully(solvers, game, random);
	return chooseByLevel(solvers, game, levels[level], random);
}
