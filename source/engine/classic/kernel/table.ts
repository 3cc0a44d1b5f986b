// The transposition table. A bucket is two entries of 64 bits: the first is kept for whichever
// position took more work, and the second is always replaced.
//
//   63            18 17    12 11     6 5      0
//   [     check     |  work  |  lower |  upper ]
//
// The hash is a one-to-one scramble of the 56-bit key, and the check holds every bit of it that
// the bucket's number does not, so two positions are never confused. The bounds are stored as
// distances from `unbounded`, which makes 0 the entry that says nothing.
//
// Late positions are many, cheap and soon forgotten. They have a part of the table to themselves,
// small enough to stay in the processor's cache, where the two newest entries are kept.
import {cellBits, mirror} from './position';
import {unbounded} from './scores';

const bucketBytes: usize = 16;
const fieldBits: u32 = 6;
const fieldMask: u32 = (1 << fieldBits) - 1;
const checkShift: u64 = 3 * fieldBits;
const pageBytes: usize = 1 << 16;

/** 2^64 divided by the golden ratio. */
const scrambler: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

/** Later in the game, a search hardly ever meets both a position and its mirror image. */
const lastMirroredDisc: i32 = 12;

const firstLateDisc: i32 = 21;
const mostLateBits: i32 = 15;

const lateStart: usize = memory.data(i32(bucketBytes) << mostLateBits, 64);
const earlyStart: usize = (__heap_base + 63) & ~63;
let lateShift: u64 = 0;
let earlyShift: u64 = 0;

/** Empties the table, and gives it 2^`bucketBits` buckets; at least 2^10 for exact answers. */
export function resetTable(bucketBits: i32): void {
	const bytes = bucketBytes << bucketBits;
	const missingPages = i32((earlyStart + bytes) / pageBytes) + 1 - memory.size();
	if (missingPages > 0 && memory.grow(missingPages) < 0) unreachable();
	memory.fill(earlyStart, 0, bytes);
	earlyShift = 64 - bucketBits;

	const lateBits = min(bucketBits, mostLateBits);
	memory.fill(lateStart, 0, bucketBytes << lateBits);
	lateShift = 64 - lateBits;
}

/** The hash is in the top 56 bits. */
export function hashOf(mine: u64, filled: u64, discs: i32): u64 {
	let key = mine + filled;
	if (discs <= lastMirroredDisc) key = min(key, mirror(key));
	return key * (scrambler << (64 - cellBits));
}

function bucketOf(hash: u64, discs: i32): usize {
	const isLate = discs >= firstLateDisc;
	const bucket = usize(hash >> select<u64>(lateShift, earlyShift, isLate));
	return select<usize>(lateStart, earlyStart, isLate) + bucket * bucketBytes;
}

function checkOf(hash: u64): u64 {
	return hash << (checkShift - (64 - cellBits));
}

function matches(entry: u64, check: u64): bool {
	return (entry ^ check) >> checkShift === 0;
}

function workOf(entry: u64): u32 {
	return (u32(entry) >> (2 * fieldBits)) & fieldMask;
}

/** Has no branches, so that the processor can wait for several buckets at once. */
export function lookUp(hash: u64, discs: i32): u32 {
	const bucket = inline.always(bucketOf(hash, discs));
	const check = checkOf(hash);
	const kept = load<u64>(bucket);
	const recent = load<u64>(bucket, 8);
	return select<u32>(
		u32(kept),
		select<u32>(u32(recent), 0, matches(recent, check)),
		matches(kept, check),
	);
}

export function lowerBoundOf(entry: u32): i32 {
	return i32((entry >> fieldBits) & fieldMask) - unbounded;
}

export function upperBoundOf(entry: u32): i32 {
	return unbounded - i32(entry & fieldMask);
}

export function record(hash: u64, discs: i32, lower: i32, upper: i32, nodes: u64): void {
	const bucket = inline.always(bucketOf(hash, discs));
	const check = checkOf(hash);
	const kept = load<u64>(bucket);
	const isKept = matches(kept, check);
	const work = max(u32(64 - clz(nodes)), select<u32>(workOf(kept), 0, isKept));
	const fields = (((work << fieldBits) | (lower + unbounded)) << fieldBits) | (unbounded - upper);
	const entry = check | u64(fields);

	if (isKept) {
		store<u64>(bucket, entry);
	} else if (work >= workOf(kept) || discs >= firstLateDisc) {
		store<u64>(bucket, entry);
		store<u64>(bucket, kept, 8);
	} else {
		store<u64>(bucket, entry, 8);
	}
}
