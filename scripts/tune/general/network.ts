// One of the general kernel's networks in floating point, with what it takes to train it.
import type {Random} from '../../../source/engine/levels/random.js';
import {createOptimiser} from '../learning.js';

const unitsPerBlock: number = 16;

/** The kernel's weights are whole numbers: so many for 1 in an input's row, and in the last. */
const inputScale: number = 1024;
const outputScale: number = 256;

export type Network = {
	/** `slot` names the run for `study`, and is below 9. */
	run(inputs: Uint8Array, slot: number): number;
	/** Adds the loss's slope at the output of a run to what the next `step` learns from. */
	study(inputs: Uint8Array, slot: number, slope: number): void;
	step(rate: number): void;
	/** The weights as the kernel takes them. */
	toWords(): number[];
};

export type Shape = {
	/** The typical size of each input. Dividing by it lets one rate of learning suit them all. */
	readonly sizes: readonly number[];
	readonly blocks: number;
	readonly weightDecay: number;
};

export function createNetwork({sizes, blocks, weightDecay}: Shape, random: Random): Network {
	const units = blocks * unitsPerBlock;
	const inputCount = sizes.length;
	const output = inputCount * units;
	const factors = Float32Array.from(sizes, size => 1 / size);
	const weights = Float32Array.from({length: output + units}, () => (random() - 0.5) * 0.4);
	const slopes = new Float32Array(weights.length);
	const sums = new Float32Array(9 * units);
	const sumSlopes = new Float32Array(units);

	/** Adds each input times a row of `source` to a row of `target`. A stride of 0 keeps to one row. */
	function addRows(
		inputs: Uint8Array,
		target: Float32Array,
		to: number,
		toStride: number,
		source: Float32Array,
		fromStride: number,
	): void {
		for (let nth = 0; nth < inputCount; nth++) {
			const amount = (inputs[nth] as number) * (factors[nth] as number);
			if (amount === 0) continue;
			const [row, from] = [to + nth * toStride, nth * fromStride];
			for (let unit = 0; unit < units; unit++) {
				target[row + unit] =
					(target[row + unit] as number) + amount * (source[from + unit] as number);
			}
		}
	}

	return {
		run(inputs, slot) {
			const own = slot * units;
			sums.fill(0, own, own + units);
			addRows(inputs, sums, own, 0, weights, units);
			let total = 0;
			for (let unit = 0; unit < units; unit++) {
				total += Math.max(0, sums[own + unit] as number) * (weights[output + unit] as number);
			}

			return total;
		},

		study(inputs, slot, slope) {
			if (Math.abs(slope) < 0.002) return;
			for (let unit = 0; unit < units; unit++) {
				const sum = Math.max(0, sums[slot * units + unit] as number);
				slopes[output + unit] = (slopes[output + unit] as number) + slope * sum;
				sumSlopes[unit] = sum > 0 ? slope * (weights[output + unit] as number) : 0;
			}

			addRows(inputs, slopes, 0, units, sumSlopes, 0);
		},

		step: createOptimiser(weights, slopes, weightDecay),

		toWords() {
			const scales = [...sizes.map(size => inputScale / size), outputScale];
			return Array.from({length: blocks}, (_, block) =>
				scales.flatMap((scale, row) => {
					const start = row * units + block * unitsPerBlock;
					return [...weights.subarray(start, start + unitsPerBlock)].map(weight =>
						Math.round(weight * scale),
					);
				}),
			).flat();
		},
	};
}
