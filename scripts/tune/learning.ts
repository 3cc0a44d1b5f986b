// What the training of both kernels' networks shares.

/** How sharply the ideal choice favours the cheapest moves. */
const sharpness: number = 6;
const crossEntropyShare: number = 0.1;

function softmax(values: readonly number[]): number[] {
	const top = Math.max(...values);
	const powers = values.map(value => Math.exp(value - top));
	const total = powers.reduce((a, b) => a + b);
	return powers.map(power => power / total);
}

/** The loss is the expected regret, plus some cross-entropy to keep it from stalling. */
export function slopesOfRatings(ratings: readonly number[], regrets: readonly number[]): number[] {
	const chances = softmax(ratings);
	const ideal = softmax(regrets.map(regret => -sharpness * regret));
	const expected = regrets.reduce((all, regret, nth) => all + regret * (chances[nth] ?? 0), 0);
	return chances.map((chance, nth) => {
		const ofRegret = chance * ((regrets[nth] ?? 0) - expected);
		return ofRegret + crossEntropyShare * (chance - (ideal[nth] ?? 0));
	});
}

/** Adam, with weight decay. Each call of the result moves `weights`, and clears `slopes`. */
export function createOptimiser(
	weights: Float32Array,
	slopes: Float32Array,
	weightDecay: number,
): (rate: number) => void {
	const meanSlopes = new Float32Array(weights.length);
	const meanSquares = new Float32Array(weights.length);
	let steps = 0;
	return rate => {
		steps++;
		const warmth = 1 - 0.995 ** steps;
		for (let index = 0; index < weights.length; index++) {
			const slope = slopes[index] as number;
			const mean = 0.9 * (meanSlopes[index] as number) + 0.1 * slope + 1e-12;
			const square = 0.995 * (meanSquares[index] as number) + 0.005 * slope * slope + 1e-8;
			const weight = weights[index] as number;
			meanSlopes[index] = mean;
			meanSquares[index] = square;
			weights[index] = weight - rate * (mean / Math.sqrt(square / warmth) + weightDecay * weight);
		}

		slopes.fill(0);
	};
}
