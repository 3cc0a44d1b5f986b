// Collects lessons for the network: positions from real searches, with what each move would cost.

import {createKernel, type Kernel} from '../../source/engine/classic/kernel.js';
import {
	type Bitboards,
	landingCell,
	play,
	positionOf,
} from '../../source/engine/classic/position.js';
import type {Random} from '../../source/engine/levels/random.js';
import {columnsOf} from '../../source/rules/board.js';
import {standardRules} from '../../source/rules/rules.js';
import {randomGame} from '../bench/random-game.js';
import {
	chanceOfSampling,
	cheapestOf,
	formatTrial,
	parseTrial,
	type Trial,
	tryColumns,
	weightOfSample,
} from './trials.js';

export type Sample = {
	readonly position: Bitboards;
	readonly target: number;
	/** From 0 to 1. */
	readonly weight: number;
	readonly trials: readonly Trial[];
};

export type Sampling = {
	/** The tuner's build of the kernel. */
	readonly code: Uint8Array;
	readonly weights: Uint8Array;
	/** The searches start from random positions with this many discs, or up to 3 more. */
	readonly discs: number;
	/** Cutoffs that took more nodes than this are too dear to sample. */
	readonly mostNodes: number;
	readonly seconds: number;
	readonly random: Random;
};

type TrialRunner = (position: Bitboards, target: number, knownCost: number) => Trial[];

function createTrialRunner({code, weights}: Sampling): TrialRunner {
	let lastNode = 0;
	const kernel: Kernel = createKernel(code, weights, {
		shouldStop: () => kernel.nodeCount() > lastNode,
		onCutoff() {},
	});

	return (position, target, knownCost) => {
		const {mine, filled} = position;
		const safe = kernel.safeMoves(filled, kernel.threatsOf(mine ^ filled, filled));
		const columns = columnsOf(standardRules).filter(column => landingCell(position, column) & safe);
		return tryColumns(columns, target, knownCost, (column, budget) => {
			const child = play(position, column);
			const before = kernel.nodeCount();
			lastNode = before + budget;
			kernel.resetTable(Math.ceil(Math.log2(budget)) - 1);
			const reply = kernel.probe(child.mine, child.filled, 1 - target);
			return {
				nodes: kernel.nodeCount() - before,
				reply: reply === kernel.stopped.value ? undefined : reply,
			};
		});
	};
}

export function collectSamples(sampling: Sampling, onSample: (sample: Sample) => void): void {
	const {code, weights, random} = sampling;
	const deadline = Date.now() + sampling.seconds * 1000;
	const runTrials = createTrialRunner(sampling);
	let lastNode = 0;
	const kernel: Kernel = createKernel(code, weights, {
		shouldStop: () => kernel.nodeCount() > lastNode,
		onCutoff(mine, filled, target, nodes) {
			if (nodes > sampling.mostNodes) return;
			if (random() >= chanceOfSampling(nodes)) return;
			const position = {mine, filled, discs: filled.toString(2).replaceAll('0', '').length};
			const trials = runTrials(position, target, nodes);
			if (cheapestOf(trials) === Infinity) return;
			onSample({position, target, weight: weightOfSample(trials, nodes), trials});
		},
	});

	while (Date.now() < deadline) {
		const discs = sampling.discs + Math.floor(random() * 4);
		const {mine, filled} = positionOf(randomGame(discs, random));

		// No one position may supply too many of the samples.
		lastNode = kernel.nodeCount() + 10 * sampling.mostNodes;
		let [lower, upper, target] = [-21, 21, discs % 2 === 0 ? 1 : 0];
		while (lower < upper) {
			const bound = kernel.probe(mine, filled, target);
			if (bound === kernel.stopped.value) break;
			if (bound >= target) [lower, target] = [bound, bound + 1];
			else [upper, target] = [bound, bound];
		}
	}
}

/** One line: the position, the target, the weight, then each trial as column, outcome and nodes. */
export function formatSample({position, target, weight, trials}: Sample): string {
	const tried = trials.map(formatTrial);
	return [position.mine, position.filled, position.discs, target, weight.toFixed(3), ...tried].join(
		' ',
	);
}

export function parseSample(line: string): Sample {
	const [mine = '', filled = '', discs, target, weight, ...tried] = line.split(' ');
	return {
		position: {mine: BigInt(mine), filled: BigInt(filled), discs: Number(discs)},
		target: Number(target),
		weight: Number(weight),
		trials: tried.map(parseTrial),
	};
}
