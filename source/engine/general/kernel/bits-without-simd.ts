// The build puts this in the place of bits.ts for a processor without SIMD. A value is an address
// in a ring, which later values overwrite. So nothing may hold one across a search of a child:
// what must last is stored, as in position.ts.
export type Bits = usize;

const ringBytes: usize = 1 << 21;
const ring: usize = memory.data(i32(ringBytes), 16);
let newest: Bits = 0;

export function bitsOf(low: u64, high: u64): Bits {
	newest = (newest + 16) & (ringBytes - 1);
	store<u64>(newest, low, ring);
	store<u64>(newest, high, ring + 8);
	return newest;
}

export function lowHalf(bits: Bits): u64 {
	return load<u64>(bits, ring);
}

export function highHalf(bits: Bits): u64 {
	return load<u64>(bits, ring + 8);
}

export function and(a: Bits, b: Bits): Bits {
	return bitsOf(lowHalf(a) & lowHalf(b), highHalf(a) & highHalf(b));
}

export function or(a: Bits, b: Bits): Bits {
	return bitsOf(lowHalf(a) | lowHalf(b), highHalf(a) | highHalf(b));
}

export function without(a: Bits, b: Bits): Bits {
	return bitsOf(lowHalf(a) & ~lowHalf(b), highHalf(a) & ~highHalf(b));
}

export function plus(a: Bits, b: Bits): Bits {
	return bitsOf(lowHalf(a) + lowHalf(b), highHalf(a) + highHalf(b));
}

export function minus(a: Bits, b: Bits): Bits {
	return bitsOf(lowHalf(a) - lowHalf(b), highHalf(a) - highHalf(b));
}

export function up(bits: Bits, places: i32): Bits {
	return bitsOf(lowHalf(bits) << places, highHalf(bits) << places);
}

export function down(bits: Bits, places: i32): Bits {
	return bitsOf(lowHalf(bits) >> places, highHalf(bits) >> places);
}

export function lowToHigh(bits: Bits): Bits {
	return bitsOf(0, lowHalf(bits));
}

export function highToLow(bits: Bits): Bits {
	return bitsOf(highHalf(bits), 0);
}

export function hasAny(bits: Bits): bool {
	return (lowHalf(bits) | highHalf(bits)) !== 0;
}

export function loadBits(address: usize): Bits {
	return bitsOf(load<u64>(address), load<u64>(address, 8));
}

export function storeBits(address: usize, bits: Bits): void {
	store<u64>(address, lowHalf(bits));
	store<u64>(address, highHalf(bits), 8);
}
