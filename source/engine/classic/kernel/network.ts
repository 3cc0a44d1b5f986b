// The small neural network that rates moves. Each feature has a row of 32 weights. The rows of a
// position's features and a move's are summed, negative sums become 0, and one more row weighs the
// sums into a rating. Each player has a network of their own.
import {featureCount, featuresPerMove, moveFeatures, positionFeatures} from './features';

const rowBytes: i32 = 32 * 2;
const playerBytes: i32 = (featureCount + 1) * rowBytes;

/** The host copies the tuned weights here. */
export const weightBytes: i32 = 2 * playerBytes;
export const weights: usize = memory.data(weightBytes, 64);

const positionSums: usize = memory.data(rowBytes, 64);

export function weightsFor(discs: i32): usize {
	return weights + usize(discs & 1) * playerBytes;
}

function rowOf(network: usize, features: usize, nth: i32): usize {
	return network + usize(load<u32>(features + (nth << 2))) * rowBytes;
}

/** One place in the rows of `count` features, summed. */
function sumAt(place: usize, network: usize, features: usize, count: i32): i16 {
	let sum: i16 = 0;
	for (let nth = 0; nth < count; nth++) sum += load<i16>(rowOf(network, features, nth) + place);
	return sum;
}

function sumPositionWithoutSimd(network: usize, features: i32): void {
	for (let place: usize = 0; place < usize(rowBytes); place += 2) {
		store<i16>(positionSums + place, sumAt(place, network, positionFeatures, features));
	}
}

function rateMoveWithoutSimd(network: usize): i32 {
	const output = network + featureCount * rowBytes;
	let total: i32 = 0;
	for (let place: usize = 0; place < usize(rowBytes); place += 2) {
		const sum: i16 =
			load<i16>(positionSums + place) + sumAt(place, network, moveFeatures, featuresPerMove);
		total += i32(max<i16>(sum, 0)) * load<i16>(output + place);
	}

	return total;
}

function sumPositionWithSimd(network: usize, features: i32): void {
	let a = i16x8.splat(0);
	let b = a;
	let c = a;
	let d = a;
	for (let nth = 0; nth < features; nth++) {
		const row = rowOf(network, positionFeatures, nth);
		a = i16x8.add(a, v128.load(row));
		b = i16x8.add(b, v128.load(row, 16));
		c = i16x8.add(c, v128.load(row, 32));
		d = i16x8.add(d, v128.load(row, 48));
	}

	v128.store(positionSums, a);
	v128.store(positionSums, b, 16);
	v128.store(positionSums, c, 32);
	v128.store(positionSums, d, 48);
}

function weigh(sums: v128, outputWeights: v128): v128 {
	return i32x4.dot_i16x8_s(i16x8.max_s(sums, i16x8.splat(0)), outputWeights);
}

function rateMoveWithSimd(network: usize): i32 {
	let a = v128.load(positionSums);
	let b = v128.load(positionSums, 16);
	let c = v128.load(positionSums, 32);
	let d = v128.load(positionSums, 48);
	for (let nth = 0; nth < featuresPerMove; nth++) {
		const row = rowOf(network, moveFeatures, nth);
		a = i16x8.add(a, v128.load(row));
		b = i16x8.add(b, v128.load(row, 16));
		c = i16x8.add(c, v128.load(row, 32));
		d = i16x8.add(d, v128.load(row, 48));
	}

	const output = network + featureCount * rowBytes;
	let total = i32x4.add(
		i32x4.add(weigh(a, v128.load(output)), weigh(b, v128.load(output, 16))),
		i32x4.add(weigh(c, v128.load(output, 32)), weigh(d, v128.load(output, 48))),
	);
	total = i32x4.add(total, i32x4.shuffle(total, total, 2, 3, 0, 1));
	return i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
}

/** Sums the rows of the position last described, for `rateMove` to start from. */
export function sumPosition(network: usize, features: i32): void {
	if (ASC_FEATURE_SIMD) inline.always(sumPositionWithSimd(network, features));
	else sumPositionWithoutSimd(network, features);
}

/** Rates the move last described: the higher, the likelier to end the search soon. */
export function rateMove(network: usize): i32 {
	return ASC_FEATURE_SIMD ? inline.always(rateMoveWithSimd(network)) : rateMoveWithoutSimd(network);
}
