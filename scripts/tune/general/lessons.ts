// Turns samples into what the networks see, by asking the kernel for its inputs.
import {type Kernel, setUp} from '../../../source/engine/general/kernel.js';
import {slopesOfRatings} from '../learning.js';
import {cheapestOf, regretOf} from '../trials.js';
import type {Cutoff} from './cutoffs.js';
import type {Prospect} from './self-play.js';

export type Lesson = {
	/** Which of the networks it is for. */
	readonly kind: number;
	/** The network runs once on each. */
	readonly inputs: readonly Uint8Array[];
	readonly weight: number;
	errorOf(outputs: readonly number[]): number;
	slopesOf(outputs: readonly number[]): number[];
};

function readInputs(kernel: Kernel, length: number): Uint8Array {
	return new Uint8Array(new Int16Array(kernel.memory.buffer, kernel.inputs.value, length));
}

/** The error is the regret of the move that would be tried first. */
export function lessonOfCutoff(kernel: Kernel, {game, target, weight, trials}: Cutoff): Lesson {
	setUp(kernel, game);
	let kind = 0;
	const inputs = trials.map(({column}) => {
		kind = kernel.describeColumn(column, target);
		return readInputs(kernel, kernel.raterInputs.value);
	});
	const cheapest = cheapestOf(trials);
	const regrets = trials.map(trial => regretOf(trial, cheapest));
	return {
		kind,
		inputs,
		weight,
		errorOf: ratings => regrets[ratings.indexOf(Math.max(...ratings))] ?? 0,
		slopesOf: ratings => slopesOfRatings(ratings, regrets),
	};
}

/** The error is the square of how far the judgement is from the mover's share. */
export function lessonOfProspect(kernel: Kernel, {game, share}: Prospect): Lesson {
	setUp(kernel, game);
	const kind = kernel.describeRoot();
	const missOf = ([output = 0]: readonly number[]): number => 1 / (1 + Math.exp(-output)) - share;
	return {
		kind,
		inputs: [readInputs(kernel, kernel.judgeInputs.value)],
		weight: 1,
		errorOf: outputs => missOf(outputs) ** 2,
		slopesOf: outputs => [missOf(outputs)],
	};
}
