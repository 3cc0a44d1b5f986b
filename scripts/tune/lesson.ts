// Turns a sample into what the network sees, by asking the kernel for its features.

import type {Kernel} from '../../source/engine/classic/kernel.js';
import {landingCell, mirror} from '../../source/engine/classic/position.js';
import {standardRules} from '../../source/rules/rules.js';
import type {Sample} from './sample.js';
import {cheapestOf, regretOf} from './trials.js';

export type Choice = {
	readonly features: readonly number[];
	readonly regret: number;
};

export type Lesson = {
	/** 0 for the first player, 1 for the second. */
	readonly player: number;
	readonly features: readonly number[];
	readonly weight: number;
	readonly choices: readonly Choice[];
};

export function mirrorSample({position, trials, ...rest}: Sample): Sample {
	const mirrored = trials.map(trial => ({
		...trial,
		column: standardRules.columns - 1 - trial.column,
	}));
	return {...rest, position: mirror(position), trials: mirrored};
}

export function createTeacher(kernel: Kernel): (sample: Sample) => Lesson {
	const words = new Int32Array(kernel.memory.buffer);
	const read = (address: number, length: number): number[] => {
		const list: number[] = [];
		for (let nth = 0; nth < length; nth++) list.push(words[address / 4 + nth] as number);
		return list;
	};
	const [positionFeatures, moveFeatures] = [
		kernel.positionFeatures.value,
		kernel.moveFeatures.value,
	];
	const featuresPerMove = kernel.featuresPerMove.value;

	return ({position, target, weight, trials}) => {
		const {mine, filled} = position;
		const myThreats = kernel.threatsOf(mine, filled);
		const theirThreats = kernel.threatsOf(mine ^ filled, filled);
		const length = kernel.describePosition(mine, filled, myThreats, theirThreats, target);
		const cheapest = cheapestOf(trials);

		const choices = trials.map(trial => {
			const move = landingCell(position, trial.column);
			const after = kernel.threatsOf(mine | move, filled | move);
			kernel.describeMove(move, mine, filled, myThreats, theirThreats, after);
			const regret = regretOf(trial, cheapest);
			return {features: read(moveFeatures, featuresPerMove), regret};
		});
		return {player: position.discs % 2, features: read(positionFeatures, length), weight, choices};
	};
}
