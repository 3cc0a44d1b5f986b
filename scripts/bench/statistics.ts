/** The least of `values` that at least `fraction` of them do not exceed (the nearest rank). */
export function percentile(values: readonly number[], fraction: number): number {
	const sorted = values.toSorted((a, b) => a - b);
	const value = sorted[Math.max(0, Math.ceil(fraction * sorted.length) - 1)];
	if (value === undefined) throw new Error('A percentile needs at least one value.');
	return value;
}

export function sum(values: readonly number[]): number {
	return values.reduce((total, value) => total + value, 0);
}
