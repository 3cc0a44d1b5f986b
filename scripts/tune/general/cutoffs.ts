// Collects positions from exact searches, with what each move would cost there.
import {createKernel, type KernelFiles, setUp} from '../../../source/engine/general/kernel.js';
import {after} from '../../../source/engine/general/ranking.js';
import {pick, type Random} from '../../../source/engine/levels/random.js';
import {winIn} from '../../../source/engine/scores.js';
import {cellCountOf} from '../../../source/rules/board.js';
import type {GameRecord} from '../../../source/rules/game.js';
import {
	chanceOfSampling,
	cheapestOf,
	formatTrial,
	parseTrial,
	type Trial,
	tryColumns,
	weightOfSample,
} from '../trials.js';
import {formatGame, parseGame, quietGame, randomRules, safeColumns} from './boards.js';

export type Cutoff = {
	readonly game: GameRecord;
	readonly target: number;
	/** From 0 to 1. */
	readonly weight: number;
	readonly trials: readonly Trial[];
};

const tableBytes: number = 1 << 20;

/** Cutoffs that took more nodes than this are too dear to sample. */
const mostNodes: number = 3000;

/** These searches are smaller than those that tune the classic kernel, so more are sampled. */
const eagerness: number = 5;

/** No one position may supply too many of the samples. */
const nodesPerPosition: number = 5 * mostNodes;

function createTrialRunner(
	files: KernelFiles,
): (game: GameRecord, target: number, cost: number) => Trial[] {
	let lastNode = 0;
	const kernel = createKernel(files, {shouldStop: () => kernel.nodeCount() > lastNode});
	const workspace = kernel.addWorkspace(tableBytes, 0);

	return (game, target, cost) =>
		tryColumns(safeColumns(kernel, game), target, cost, (column, budget) => {
			const before = kernel.nodeCount();
			lastNode = before + budget;
			kernel.enterWorkspace(workspace, Math.min(32 * budget, tableBytes), 0);
			kernel.clearWorkspace();
			setUp(kernel, after(game, column));
			const reply = kernel.probe(1 - target);
			return {
				nodes: kernel.nodeCount() - before,
				reply: reply === kernel.stopped.value ? undefined : reply,
			};
		});
}

/** `tuning` has the build that reports cutoffs. Each call of the result searches one position. */
export function createCutoffSampler(
	files: KernelFiles,
	tuning: KernelFiles,
	random: Random,
): () => Cutoff[] {
	const runTrials = createTrialRunner(files);
	let root: GameRecord;
	let lastNode = 0;
	let found: Cutoff[] = [];
	const kernel = createKernel(tuning, {
		shouldStop: () => kernel.nodeCount() > lastNode,
		onCutoff(empties, target, nodes) {
			if (nodes > mostNodes || random() >= eagerness * chanceOfSampling(nodes)) return;
			let game = root;
			for (let left = cellCountOf(root.rules) - root.moves.length; left > empties; left--) {
				game = after(game, kernel.columnPlayedAt(left - 1));
			}

			const trials = runTrials(game, target, nodes);
			if (cheapestOf(trials) === Infinity) return;
			found.push({game, target, weight: weightOfSample(trials, nodes), trials});
		},
	});
	kernel.enterWorkspace(kernel.addWorkspace(tableBytes, 0), tableBytes, 0);

	return () => {
		const rules = randomRules(random);
		const empties = Math.min(cellCountOf(rules), 26 + Math.floor(random() * 28));
		root = quietGame(kernel, rules, cellCountOf(rules) - empties, random);
		found = [];
		lastNode = kernel.nodeCount() + nodesPerPosition;
		kernel.clearWorkspace();
		setUp(kernel, root);

		// Step towards the score as the solver does, from a question about a draw or a quick end.
		const quickWin = winIn(5 + Math.floor(random() * 6), rules, root.moves.length);
		let target = pick([0, 1, 0, 1, quickWin, 1 - quickWin], random);
		for (let [lower, upper] = [-Infinity, Infinity]; lower < upper; ) {
			const bound = kernel.probe(target);
			if (bound === kernel.stopped.value) break;
			if (bound >= target) [lower, target] = [bound, bound + 1];
			else [upper, target] = [bound, bound];
		}

		return found;
	};
}

export function formatCutoff({game, target, weight, trials}: Cutoff): string {
	return [formatGame(game), target, weight.toFixed(3), ...trials.map(formatTrial)].join(' ');
}

export function parseCutoff(line: string): Cutoff {
	const [game = '', target, weight, ...trials] = line.split(' ');
	return {
		game: parseGame(game),
		target: Number(target),
		weight: Number(weight),
		trials: trials.map(parseTrial),
	};
}
