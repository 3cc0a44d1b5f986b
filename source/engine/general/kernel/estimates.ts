// The transposition table of the search that judges. A bucket is two entries of 64 bits: the first
// is kept for the deeper search. Nothing exact rests on it, so a hash does for a key.
//
//   63     32 31    16 15    8 7    6 5    4 3      0
//   [  check |  value |  depth | kind |      | column ]
import {Bits, highHalf, lowHalf} from './bits';
import {hashOf} from './table';
import {estimatesBytes, estimatesTable} from './workspace';

/** What an entry's value is; both together make it the value itself. */
export const atLeast: u32 = 1 << 6;
export const atMost: u32 = 1 << 7;

const scrambler: u64 = (u64(0xd6e8feb8) << 32) | 0x6659fd93;

function bucketOf(key: Bits): usize {
	return estimatesTable + (usize((u64(hashOf(key)) * estimatesBytes) >> 32) & ~15);
}

function checkOf(key: Bits): u32 {
	return u32(((lowHalf(key) + rotl<u64>(highHalf(key) * scrambler, 32)) * scrambler) >> 32);
}

/** 0 if there is none. */
export function findEstimate(key: Bits): u32 {
	const bucket = bucketOf(key);
	const check = checkOf(key);
	if (load<u32>(bucket, 4) === check) return load<u32>(bucket);
	return load<u32>(bucket, 12) === check ? load<u32>(bucket, 8) : 0;
}

export function valueIn(entry: u32): i32 {
	return i32(entry) >> 16;
}

export function depthIn(entry: u32): i32 {
	return (entry >> 8) & 0xff;
}

export function columnIn(entry: u32): i32 {
	return entry & 15;
}

export function keepEstimate(key: Bits, value: i32, kind: u32, depth: i32, column: i32): void {
	const bucket = bucketOf(key);
	const check = checkOf(key);
	const isFirst = load<u32>(bucket, 4) === check || depth >= depthIn(load<u32>(bucket));
	const entry = bucket + (isFirst ? 0 : 8);
	store<u32>(entry, (value << 16) | (depth << 8) | kind | column);
	store<u32>(entry, check, 4);
}
