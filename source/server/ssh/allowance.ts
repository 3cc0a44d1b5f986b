/** Takes `amount` if that much is left, and says whether it was. */
export type Allowance = (amount?: number) => boolean;

/** A token bucket: it starts with `burst`, and fills again at `perSecond`. */
export function createAllowance(perSecond: number, burst: number): Allowance {
	let left: number = burst;
	let filledAt: number = performance.now();
	return (amount: number = 1): boolean => {
		const now = performance.now();
		left = Math.min(burst, left + ((now - filledAt) / 1000) * perSecond);
		filledAt = now;
		if (amount > left) return false;
		left -= amount;
		return true;
	};
}
