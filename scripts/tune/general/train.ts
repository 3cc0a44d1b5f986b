// Fits one network to its lessons.
import {pick, type Random} from '../../../source/engine/levels/random.js';
import {sum} from '../../bench/statistics.js';
import type {Lesson} from './lessons.js';
import {createNetwork, type Network, type Shape} from './network.js';

const lessonsPerStep: number = 128;

export type Training = Omit<Shape, 'sizes'> & {readonly lessons: number; readonly random: Random};

/** Root mean squares, but none below 1. */
function typicalSizes(lessons: readonly Lesson[]): number[] {
	const all = lessons.slice(-20_000).flatMap(({inputs}) => inputs);
	return Array.from(all[0] ?? [], (_, nth) =>
		Math.max(1, Math.sqrt(sum(all.map(inputs => (inputs[nth] ?? 0) ** 2)) / all.length)),
	);
}

function outputsOf(network: Network, {inputs}: Lesson): number[] {
	return inputs.map((each, slot) => network.run(each, slot));
}

/** Returns the weights, and their mean error on lessons that were held out. */
export function train(
	lessons: readonly Lesson[],
	training: Training,
): {words: number[]; error: number} {
	const {random} = training;
	// Neighbouring lessons come from one search or game, so those held out are taken in one piece.
	const heldOutCount = Math.ceil(lessons.length / 20);
	const [taught, heldOut] = [lessons.slice(0, -heldOutCount), lessons.slice(-heldOutCount)];
	const network = createNetwork({...training, sizes: typicalSizes(taught)}, random);

	const steps = training.lessons / lessonsPerStep;
	for (let step = 0; step < steps; step++) {
		for (let nth = 0; nth < lessonsPerStep; nth++) {
			const lesson = pick(taught, random);
			const slopes = lesson.slopesOf(outputsOf(network, lesson));
			lesson.inputs.forEach((inputs, slot) => {
				network.study(inputs, slot, lesson.weight * (slopes[slot] ?? 0));
			});
		}

		network.step(0.01 * (1 - step / steps));
	}

	const errors = heldOut.map(lesson => lesson.weight * lesson.errorOf(outputsOf(network, lesson)));
	return {words: network.toWords(), error: sum(errors) / sum(heldOut.map(({weight}) => weight))};
}
