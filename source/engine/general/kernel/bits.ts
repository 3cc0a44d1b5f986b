// 128 bits as two halves. Shifts and carries stay within their half.
export type Bits = v128;

export function bitsOf(low: u64, high: u64): Bits {
	return i64x2.replace_lane(i64x2.splat(low), 1, high);
}

export function lowHalf(bits: Bits): u64 {
	return i64x2.extract_lane(bits, 0);
}

export function highHalf(bits: Bits): u64 {
	return i64x2.extract_lane(bits, 1);
}

export function and(a: Bits, b: Bits): Bits {
	return v128.and(a, b);
}

export function or(a: Bits, b: Bits): Bits {
	return v128.or(a, b);
}

export function without(a: Bits, b: Bits): Bits {
	return v128.andnot(a, b);
}

export function plus(a: Bits, b: Bits): Bits {
	return i64x2.add(a, b);
}

export function minus(a: Bits, b: Bits): Bits {
	return i64x2.sub(a, b);
}

export function up(bits: Bits, places: i32): Bits {
	return i64x2.shl(bits, places);
}

export function down(bits: Bits, places: i32): Bits {
	return i64x2.shr_u(bits, places);
}

export function lowToHigh(bits: Bits): Bits {
	return i64x2.shuffle(i64x2.splat(0), bits, 0, 2);
}

export function highToLow(bits: Bits): Bits {
	return i64x2.shuffle(bits, i64x2.splat(0), 1, 3);
}

export function hasAny(bits: Bits): bool {
	return v128.any_true(bits);
}

export function loadBits(address: usize): Bits {
	return v128.load(address);
}

export function storeBits(address: usize, bits: Bits): void {
	v128.store(address, bits);
}
