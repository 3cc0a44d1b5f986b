// The two kernels, and which of them answers for a board.
import {readFileSync} from 'node:fs';
import type {Game} from '../rules/game.js';
import {areSameRules, standardRules} from '../rules/rules.js';
import {openBook} from './classic/book.js';
import {type KernelOptions, loadKernel} from './classic/kernel.js';
import {positionOf} from './classic/position.js';
import {createSolver} from './classic/solver.js';
import {readKernelFiles} from './general/kernel.js';
import {createSearches, type Searches} from './general/searches.js';
import {probeUntil, reachesBy, solvingOf} from './general/solver.js';
import type {Search} from './search.js';
import type {Reaches, Solving} from './solving.js';

export type Solvers = {
	exact(game: Game): Solving;
	/** The classic kernel is quick enough to need no limit. */
	within<Value>(
		game: Game,
		nodes: number,
		work: (reaches: Reaches) => Search<Value>,
	): Search<Value>;
	/** The general kernel is compiled, and takes its memory, on the first call. */
	general(): Searches;
	nodeCount(): number;
};

export type SolversOptions = KernelOptions & {readonly book?: boolean};

/** `directory` is where the build put the engine's files. All are read now: an upgrade may follow. */
export function openSolvers(
	directory: URL,
	{book = true, ...options}: SolversOptions = {},
): Solvers {
	const kernel = loadKernel(directory, options);
	const classic = createSolver(
		kernel,
		book ? openBook(readFileSync(new URL('book.bin', directory))) : undefined,
	);
	const generalFiles = readKernelFiles(directory);
	let searches: Searches | undefined;

	const isClassic = ({rules}: Game): boolean => areSameRules(rules, standardRules);

	function general(): Searches {
		searches ??= createSearches(generalFiles(), options.shouldStop ?? (() => false));
		return searches;
	}

	function exact(game: Game): Solving {
		if (!isClassic(game)) return solvingOf(general(), game);
		const position = positionOf(game.moves);
		return {
			score: () => classic.score(position),
			scoreColumn: column => classic.scoreColumn(position, column),
			reaches: (column, target) => classic.reaches(position, column, target),
		};
	}

	return {
		exact,
		general,
		within: (game, nodes, work) =>
			isClassic(game)
				? work(exact(game).reaches)
				: general().within(nodes, searcher => work(reachesBy(probeUntil(searcher, nodes), game))),
		nodeCount: () => kernel.nodeCount() + (searches?.nodeCount() ?? 0),
	};
}
