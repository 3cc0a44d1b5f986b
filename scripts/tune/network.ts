// The kernel's network in floating point, with what it takes to train it.
import type {Random} from '../../source/engine/levels/random.js';
import {createOptimiser, slopesOfRatings} from './learning.js';
import type {Lesson} from './lesson.js';

const width: number = 32;

/** Heavy on purpose: a smoother network plays more alike, and so meets more transpositions. */
const weightDecay: number = 0.3;

export type Network = {
	/** The regret of the move that the network would try first. */
	regretOf(lesson: Lesson): number;
	/** Adds the lesson to those that the next `step` learns from. */
	study(lesson: Lesson): void;
	step(rate: number): void;
	/** The weights as the kernel takes them. */
	toBytes(): Uint8Array;
};

/** Adds a row of `source`, from its index `from`, to the row of `target` that starts at `to`. */
function addRow(target: Float32Array, to: number, source: Float32Array, from: number): void {
	for (let unit = 0; unit < width; unit++) {
		target[to + unit] = (target[to + unit] as number) + (source[from + unit] as number);
	}
}

export function createNetwork(featureCount: number, random: Random): Network {
	const rowsPerPlayer = featureCount + 1;
	const size = 2 * rowsPerPlayer * width;
	const startOf = (player: number, row: number): number => (player * rowsPerPlayer + row) * width;
	const isOutput = (index: number): boolean =>
		Math.floor(index / width) % rowsPerPlayer === featureCount;

	const weights = Float32Array.from(
		{length: size},
		(_, index) => (random() - 0.5) * (isOutput(index) ? 0.6 : 0.15),
	);
	const slopes = new Float32Array(size);

	// Scratch rows: one for each choice's sums, and after them one for the position's.
	const sums = new Float32Array(8 * width);
	const sumSlopes = new Float32Array(8 * width);
	const shared = 7 * width;

	function rate({player, features, choices}: Lesson): number[] {
		const output = startOf(player, featureCount);
		sums.fill(0);
		for (const feature of features) addRow(sums, shared, weights, startOf(player, feature));
		return choices.map((choice, nth) => {
			const own = nth * width;
			addRow(sums, own, sums, shared);
			for (const feature of choice.features) addRow(sums, own, weights, startOf(player, feature));
			let rating = 0;
			for (let unit = 0; unit < width; unit++) {
				rating += Math.max(0, sums[own + unit] as number) * (weights[output + unit] as number);
			}

			return rating;
		});
	}

	function ratingSlopes(lesson: Lesson): number[] {
		const regrets = lesson.choices.map(({regret}) => regret);
		return slopesOfRatings(rate(lesson), regrets).map(slope => lesson.weight * slope);
	}

	return {
		regretOf(lesson) {
			const ratings = rate(lesson);
			return lesson.choices[ratings.indexOf(Math.max(...ratings))]?.regret ?? 0;
		},

		study(lesson) {
			const {player, features, choices} = lesson;
			const output = startOf(player, featureCount);
			sumSlopes.fill(0);
			for (const [nth, slope] of ratingSlopes(lesson).entries()) {
				if (Math.abs(slope) < 0.002) continue;
				const own = nth * width;
				for (let unit = 0; unit < width; unit++) {
					const sum = sums[own + unit] as number;
					if (sum <= 0) continue;
					slopes[output + unit] = (slopes[output + unit] as number) + slope * sum;
					sumSlopes[own + unit] = slope * (weights[output + unit] as number);
				}

				addRow(sumSlopes, shared, sumSlopes, own);
				for (const feature of choices[nth]?.features ?? []) {
					addRow(slopes, startOf(player, feature), sumSlopes, own);
				}
			}

			for (const feature of features) addRow(slopes, startOf(player, feature), sumSlopes, shared);
		},

		step: createOptimiser(weights, slopes, weightDecay),

		// At this scale a sum overflows 16 bits only past 128, and then merely misorders a move.
		toBytes: () =>
			new Uint8Array(Int16Array.from(weights, weight => Math.round(weight * 256)).buffer),
	};
}
