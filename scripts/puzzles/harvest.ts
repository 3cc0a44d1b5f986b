// Plays the levels against each other, and takes at most one puzzle from each game.
import {createRandom, pick, type Random} from '../../source/engine/levels/random.js';
import {type Game, rewind} from '../../source/rules/game.js';
import type {LevelName} from '../../source/rules/players.js';
import type {Puzzle} from '../../source/study/puzzles/puzzle.js';
import {levelPlayer, playOut} from '../tournament/players.js';
import {type Category, glanceAt} from './categories.js';
import {footprintOf, idOf} from './collection.js';
import {difficultyOf} from './difficulty.js';
import type {LocalEngine} from './engine.js';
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

function playGame(engine: LocalEngine, random: Random): Promise<Game> {
	const seed = Math.floor(random() * 2 ** 32);
	const [red, yellow] = [pick(players, random), pick(players, random)];
	return playOut(levelPlayer(engine, red, seed), levelPlayer(engine, yellow, seed));
}

/** The earliest board that fits, which is the one just after the mistake that made the chance. */
async function findIn(
	engine: LocalEngine,
	game: Game,
	wanted: readonly Category[],
): Promise<Find | undefined> {
	const glances = game.moves.map((_, discs) => glanceAt(rewind(game, discs)));
	for (const category of wanted) {
		for (const {board} of glances.filter(category.mayHold)) {
			if (!engine.hasOneReaching(board.moves, leastScore[category.goal])) continue;
			const solution = await solve(engine, board, category.goal);
			if (solution && (!category.topic || topicsOf(solution).includes(category.topic))) {
				return {category, solution};
			}
		}
	}

	return undefined;
}

async function puzzleOf(engine: LocalEngine, solution: Solution): Promise<Puzzle> {
	const {board, goal, line} = solution;
	const {moves} = board;
	const difficulty = await difficultyOf(engine, solution);
	return {id: idOf(moves), moves, goal, line, topics: topicsOf(solution), difficulty};
}

/** The same order always gives the same puzzles, with the kinds mixed. */
export async function harvest(
	engine: LocalEngine,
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
