// Plays the levels against each other, and takes at most one puzzle from each game.

import {createRandom, pick, type Random} from '../../source/engine/levels/random.js';
import type {Method, ProvingEngine} from '../../source/engine/prover.js';
import {finish} from '../../source/engine/search.js';
import {type Game, legalColumns, rewind} from '../../source/rules/game.js';
import type {LevelName} from '../../source/rules/players.js';
import type {Puzzle} from '../../source/study/puzzles/puzzle.js';
import {engine as built, solvers} from '../harness/engine.js';
import {levelPlayer, playOut} from '../tournament/players.js';
import {type Category, glanceAt} from './categories.js';
import {footprintOf, idOf} from './collection.js';
import {difficultyOf} from './difficulty.js';
import {leastScore, type Solution, solve} from './solution.js';
import {topicsOf} from './tags.js';

type Find = {readonly category: Category; readonly solution: Solution};

export type Order = {
	readonly seed: number;
	/** Each category's share of this is rounded up. */
	readonly count: number;
	readonly categories: readonly Category[];
	readonly onFull?: (category: Category, games: number) => void;
};

/** They leave chances on the board as people do, and are quick. */
const players: readonly LevelName[] = ['casual', 'club'];

/** The proofs that are short enough to be a puzzle's point. */
const plainMethods: readonly Method[] = ['sequence', 'follow-up', 'drawing-follow-up'];

export const plainEngine: ProvingEngine = {
	...built,
	prove: (game, {methods, columns}) =>
		built.prove(game, {columns, methods: methods.filter(method => plainMethods.includes(method))}),
};

/** Whether just one column scores at least `target`, which is cheaper to know than the scores. */
function hasOneReaching(game: Game, target: number): boolean {
	const solving = solvers.exact(game);
	const reaches = (column: number): unknown => finish(solving.reaches(column, target));
	const open = legalColumns(game);
	const first = open.findIndex(reaches);
	return first >= 0 && !open.slice(first + 1).some(reaches);
}

function playGame(engine: ProvingEngine, random: Random): Promise<Game> {
	const seed = Math.floor(random() * 2 ** 32);
	const [red, yellow] = [pick(players, random), pick(players, random)];
	return playOut(levelPlayer(engine, red, seed), levelPlayer(engine, yellow, seed));
}

/** The earliest board that fits, which is the one just after the mistake that made the chance. */
async function findIn(
	engine: ProvingEngine,
	game: Game,
	wanted: readonly Category[],
): Promise<Find | undefined> {
	const glances = game.moves.map((_, discs) => glanceAt(rewind(game, discs)));
	for (const category of wanted) {
		for (const {board} of glances.filter(category.mayHold)) {
			if (!hasOneReaching(board, leastScore[category.goal])) continue;
			const solution = await solve(engine, board, category.goal);
			if (solution && (!category.topic || topicsOf(solution).includes(category.topic))) {
				return {category, solution};
			}
		}
	}

	return undefined;
}

async function puzzleOf(engine: ProvingEngine, solution: Solution): Promise<Puzzle> {
	const {board, goal, line} = solution;
	const {moves} = board;
	const difficulty = await difficultyOf(engine, solution);
	return {id: idOf(moves), moves, goal, line, topics: topicsOf(solution), difficulty};
}

/** The same order always gives the same puzzles, with the kinds mixed. */
export async function harvest(
	engine: ProvingEngine,
	{seed, count, categories, onFull}: Order,
): Promise<Puzzle[]> {
	const random = createRandom(seed);
	const room = new Map(
		categories.map(category => [category, Math.ceil((category.share * count) / 100)]),
	);
	const taken = new Set<string>();
	const found: {puzzle: Puzzle; place: number}[] = [];
	for (let games = 1; room.size > 0; games++) {
		const find = await findIn(engine, await playGame(engine, random), [...room.keys()]);
		if (!find) continue;
		const puzzle = await puzzleOf(engine, find.solution);
		const footprint = footprintOf(puzzle);
		if (footprint.some(key => taken.has(key))) continue;
		for (const key of footprint) taken.add(key);
		found.push({puzzle, place: random()});

		const left = (room.get(find.category) ?? 0) - 1;
		room.set(find.category, left);
		if (left > 0) continue;
		room.delete(find.category);
		onFull?.(find.category, games);
	}

	return found.sort((a, b) => a.place - b.place).map(({puzzle}) => puzzle);
}
