// The transposition table of proved bounds. A bucket is two entries of 128 bits: the first is kept
// for whichever position took more work, and the second is always replaced. An entry holds the whole
// key, which names the board too, so two positions are never confused.
//
//   127  124 123   117 116   110 109       0
//   [ work  |  lower  |  upper  |    key   ]
//
// The bounds are stored as distances from `unbounded`, which makes 0 the entry that says nothing.
//
// Positions near the end of a search are many, cheap and soon forgotten. They have a part of the
// table to themselves, small enough to stay in the processor's cache, which keeps the two newest.
import {Bits, bitsOf, highHalf, loadBits, lowHalf, or, plus, storeBits} from './bits';
import {bitsPerColumn, columnCount, connect, lowColumns, mirror, rowCount} from './board';
import {unbounded} from './scores';
import {boundsBytes, boundsTable, lateBytes} from './workspace';

const bucketBytes: usize = 32;
const boundBits: u32 = 7;
const boundMask: u32 = (1 << boundBits) - 1;
const fieldsShift: u64 = 46;
const mostWork: u32 = 15;

const lowScrambler: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
const highScrambler: u64 = (u64(0xc2b2ae3d) << 32) | 0x27d4eb4f;

/** Later in the game, a search hardly ever meets both a position and its mirror image. */
const lastMirroredDisc: i32 = 10;

const mostLateReach: i32 = 16;

const tag: usize = memory.data(16, 16);
let fewestMirroredEmpties: i32 = 0;

/** Spreads a number for the board over the two bits that a key leaves free in each column. */
export function tagKeys(): void {
	const board = (columnCount * 10 + rowCount) * 10 + connect;
	let spread: u64 = 0;
	for (let column = 0; column < lowColumns; column++) {
		spread |= u64((board >> (2 * column)) & 3) << ((column + 1) * bitsPerColumn - 2);
	}

	storeBits(tag, bitsOf(spread, 0));
	fewestMirroredEmpties = columnCount * rowCount - lastMirroredDisc;
}

export function hashOf(key: Bits): u32 {
	const low = lowHalf(key);
	return u32(((low ^ (low >> 29)) * lowScrambler + highHalf(key) * highScrambler) >> 32);
}

function lesserImage(key: Bits): Bits {
	const image = mirror(key);
	return hashOf(image) < hashOf(key) ? image : key;
}

/** The same for no two positions, unless they are mirror images. */
export function keyOf(mine: Bits, filled: Bits, empties: i32): Bits {
	const key = plus(mine, filled);
	return or(empties >= fewestMirroredEmpties ? lesserImage(key) : key, loadBits(tag));
}

function bucketOf(key: Bits, reach: i32): usize {
	const isLate = reach <= mostLateReach;
	const start = boundsTable + select<usize>(0, lateBytes, isLate);
	const bytes = select<usize>(lateBytes, boundsBytes - lateBytes, isLate);
	return start + (usize((u64(hashOf(key)) * bytes) >> 32) & ~(bucketBytes - 1));
}

function holds(entry: usize, key: Bits): bool {
	const highDifference = (load<u64>(entry, 8) ^ highHalf(key)) << (64 - fieldsShift);
	return ((load<u64>(entry) ^ lowHalf(key)) | highDifference) === 0;
}

function fieldsOf(entry: usize): u32 {
	return u32(load<u64>(entry, 8) >> fieldsShift);
}

/** Has no branches, so that the processor can wait for several buckets at once. */
export function lookUp(key: Bits, reach: i32): u32 {
	const kept = inline.always(bucketOf(key, reach));
	const recent = kept + 16;
	return (fieldsOf(kept) & -u32(holds(kept, key))) | (fieldsOf(recent) & -u32(holds(recent, key)));
}

export function lowerBoundOf(fields: u32): i32 {
	return i32((fields >> boundBits) & boundMask) - unbounded;
}

export function upperBoundOf(fields: u32): i32 {
	return unbounded - i32(fields & boundMask);
}

export function record(key: Bits, reach: i32, lower: i32, upper: i32, nodes: u64): void {
	const kept = inline.always(bucketOf(key, reach));
	const recent = kept + 16;
	const keptWork = fieldsOf(kept) >> (2 * boundBits);
	let work = min(u32(63 - clz(nodes)), mostWork);
	let entry = kept;
	if (holds(kept, key)) work = max(work, keptWork);
	else if (work >= keptWork || reach <= mostLateReach) storeBits(recent, loadBits(kept));
	else entry = recent;

	const fields = (((work << boundBits) | (lower + unbounded)) << boundBits) | (unbounded - upper);
	store<u64>(entry, lowHalf(key));
	store<u64>(entry, highHalf(key) | (u64(fields) << fieldsShift), 8);
}
