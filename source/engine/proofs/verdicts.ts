import type {Board} from './board.js';

/** True or false by a board's key. Unlike a Map, it need not box the key's halves. */
export class Verdicts {
	/**
	 * Two numbers a slot. The first is one more than the low half for true, the negative of that for
	 * false, and 0 in a free slot. The second is the high half.
	 */
	#slots = new Float64Array(16);
	#size: number = 0;

	get({lowKey, highKey}: Board): boolean | undefined {
		const entry = this.#slots[this.#slotOf(lowKey + 1, highKey)] as number;
		return entry === 0 ? undefined : entry > 0;
	}

	/** For a board that is not there yet. */
	add({lowKey, highKey}: Board, verdict: boolean): void {
		if (++this.#size * 4 > this.#slots.length) this.#grow();
		this.#put(verdict ? lowKey + 1 : -lowKey - 1, highKey);
	}

	#put(entry: number, high: number): void {
		const slot = this.#slotOf(Math.abs(entry), high);
		this.#slots[slot] = entry;
		this.#slots[slot + 1] = high;
	}

	#grow(): void {
		const old = this.#slots;
		this.#slots = new Float64Array(old.length * 2);
		for (let slot = 0; slot < old.length; slot += 2) {
			if (old[slot] !== 0) this.#put(old[slot] as number, old[slot + 1] as number);
		}
	}

	#slotOf(low: number, high: number): number {
		const slots = this.#slots;
		let slot = (mix(low + 1021 * high) >>> (Math.clz32(slots.length) + 1)) & ~1;
		while (
			slots[slot] !== 0 &&
			(Math.abs(slots[slot] as number) !== low || slots[slot + 1] !== high)
		) {
			slot = (slot + 2) & (slots.length - 1);
		}

		return slot;
	}
}

function mix(key: number): number {
	return Math.imul((key | 0) ^ Math.imul((key / 2 ** 28) | 0, 0x85eb_ca6b), 0x9e37_79b1);
}
