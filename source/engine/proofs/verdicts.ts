/** True or false by a board's key. Unlike a Map, it need not box a key of 49 bits. */
export class Verdicts {
	/** A key for true, its negative for false, and 0 for a free slot; only an empty board's key is 0. */
	#slots = new Float64Array(8);
	#size: number = 0;

	get(key: number): boolean | undefined {
		const entry = this.#slots[this.#slotOf(key)] as number;
		return entry === 0 ? undefined : entry > 0;
	}

	/** For a key that is not there yet. */
	add(key: number, verdict: boolean): void {
		if (++this.#size * 2 > this.#slots.length) this.#grow();
		this.#slots[this.#slotOf(key)] = verdict ? key : -key;
	}

	#grow(): void {
		const old = this.#slots;
		this.#slots = new Float64Array(old.length * 4);
		for (let slot = 0; slot < old.length; slot++) {
			const entry = old[slot] as number;
			if (entry !== 0) this.#slots[this.#slotOf(Math.abs(entry))] = entry;
		}
	}

	#slotOf(key: number): number {
		const slots = this.#slots;
		const mixed = Math.imul((key | 0) ^ Math.imul((key / 2 ** 28) | 0, 0x85eb_ca6b), 0x9e37_79b1);
		let slot = mixed >>> (Math.clz32(slots.length) + 1);
		while (slots[slot] !== 0 && Math.abs(slots[slot] as number) !== key) {
			slot = (slot + 1) & (slots.length - 1);
		}

		return slot;
	}
}
