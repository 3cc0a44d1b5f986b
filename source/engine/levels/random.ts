/** Returns numbers from 0 up to, but not including, 1. */
export type Random = () => number;

function scramble(value: number): number {
	let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
	bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
	return (bits ^ (bits >>> 16)) >>> 0;
}

/** The same seeds always give the same numbers, and seeds that are close give unrelated ones. */
export function createRandom(...seeds: readonly number[]): Random {
	const stride = 0x9e3779b9;
	let state = 0;
	for (const seed of seeds) {
		state = scramble((state + stride) ^ seed) + Math.floor(seed / 2 ** 32);
	}

	return () => {
		state = (state + stride) >>> 0;
		return scramble(state) / 2 ** 32;
	};
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
	const item = items[Math.floor(random() * items.length)];
	if (item === undefined) throw new Error('There is nothing to pick from.');
	return item;
}

/** Picks each item with a chance in proportion to its weight, which must be positive. */
export function pickWeighted<Item>(
	items: readonly Item[],
	weightOf: (item: Item) => number,
	random: Random,
): Item {
	const weights = items.map(weightOf);
	let remainder = random() * weights.reduce((total, weight) => total + weight, 0);
	for (const [index, item] of items.entries()) {
		remainder -= weights[index] ?? 0;
		if (remainder < 0) return item;
	}

	return pick(items, random);
}

export function randomSeed(): number {
	return Math.floor(Math.random() * 2 ** 32);
}
