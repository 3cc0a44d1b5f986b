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

export type Trial = {
	readonly column: number;
	readonly nodes: number;
	/** A trial is dropped once it has cost several times as much as the best. */
	readonly outcome: 'reached' | 'missed' | 'dropped';
};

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

const patience: number = 4;

/** Large searches are rare and matter more, but a sample of one costs more too. */
function chanceOfSampling(nodes: number): number {
	return 0.0002 * nodes ** 0.8;
}

export function cheapestOf(trials: readonly Trial[]): number {
	return Math.min(...trials.filter(({outcome}) => outcome === 'reached').map(({nodes}) => nodes));
}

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
		let cheapest = knownCost * 2;
		return columnsOf(standardRules)
			.filter(column => landingCell(position, column) & safe)
			.map(column => {
				const child = play(position, column);
				const budget = patience * cheapest + 16;
				const before = kernel.nodeCount();
				lastNode = before + budget;
				kernel.resetTable(Math.ceil(Math.log2(budget)) - 1);
				const reply = kernel.probe(child.mine, child.filled, 1 - target);
				const nodes = kernel.nodeCount() - before;
				if (reply === kernel.stopped.value) return {column, nodes, outcome: 'dropped'};
				if (-reply < target) return {column, nodes, outcome: 'missed'};
				cheapest = Math.min(cheapest, nodes);
				return {column, nodes, outcome: 'reached'};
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
			const cheapest = cheapestOf(trials);
			if (cheapest === Infinity) return;

			// A bad order makes a search large, and so likely to be sampled. Unweighted, the samples
			// would teach the network to avoid whatever it prefers now.
			const weight = Math.min(1, chanceOfSampling(cheapest + 1) / chanceOfSampling(nodes));
			onSample({position, target, weight, trials});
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

const outcomeMarks = {reached: '+', missed: '-', dropped: '?'} as const;

/** One line: the position, the target, the weight, then each trial as column, outcome and nodes. */
export function formatSample({position, target, weight, trials}: Sample): string {
	const tried = trials.map(({column, outcome, nodes}) => column + outcomeMarks[outcome] + nodes);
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
		trials: tried.map(text => ({
			column: Number(text[0]),
			outcome: text[1] === '+' ? 'reached' : text[1] === '-' ? 'missed' : 'dropped',
			nodes: Number(text.slice(2)),
		})),
	};
}
