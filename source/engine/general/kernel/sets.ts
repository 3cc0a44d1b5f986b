// Sets of up to 128 members, which may be cells or lines.
import {and, Bits, bitsOf, hasAny, highHalf, loadBits, lowHalf, or, storeBits} from './bits';

const singletons: usize = memory.data(128 * 16, 16);

/** One of an array of sets. */
export function setAt(array: usize, index: i32): Bits {
	return loadBits(array + (usize(index) << 4));
}

export function putSet(array: usize, index: i32, set: Bits): void {
	storeBits(array + (usize(index) << 4), set);
}

export function addToSet(array: usize, index: i32, more: Bits): void {
	putSet(array, index, or(setAt(array, index), more));
}

export function emptySet(): Bits {
	return bitsOf(0, 0);
}

export function only(member: i32): Bits {
	return setAt(singletons, member);
}

export function count(set: Bits): i32 {
	return i32(popcnt(lowHalf(set)) + popcnt(highHalf(set)));
}

export function countBoth(a: Bits, b: Bits): i32 {
	return count(and(a, b));
}

export function overlap(a: Bits, b: Bits): bool {
	return hasAny(and(a, b));
}

export function firstOf(set: Bits): i32 {
	const low = lowHalf(set);
	return i32(select<u64>(ctz(low), 64 + ctz(highHalf(set)), low !== 0));
}

for (let bit = 0; bit < 64; bit++) {
	putSet(singletons, bit, bitsOf(u64(1) << bit, 0));
	putSet(singletons, 64 + bit, bitsOf(0, u64(1) << bit));
}
