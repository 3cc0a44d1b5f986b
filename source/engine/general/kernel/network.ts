// The small neural networks that rate moves and judge positions. Their inputs are counts. A block
// has 16 units: a row of weights for each input, and one more that weighs the positive sums.
const rowBytes: i32 = 16 * 2;

/** Each kind of question has its own network, and the judges follow the raters. */
export const raterInputs: i32 = 32;
export const raterBlocks: i32 = 1;
export const judgeInputs: i32 = 56;
export const judgeBlocks: i32 = 2;
export const networksOfEach: i32 = 4;

const raterBlockBytes: i32 = (raterInputs + 1) * rowBytes;
const judgeBlockBytes: i32 = (judgeInputs + 1) * rowBytes;
const raterBytes: i32 = networksOfEach * raterBlocks * raterBlockBytes;

/** The host copies the tuned weights here. */
export const weightBytes: i32 = raterBytes + networksOfEach * judgeBlocks * judgeBlockBytes;
export const weights: usize = memory.data(weightBytes, 64);
export const inputs: usize = memory.data(judgeInputs * 2, 64);

export function setInput(nth: i32, amount: i32): void {
	store<i16>(inputs + (usize(nth) << 1), amount);
}

function runWithoutSimd(block: usize, inputCount: i32): i32 {
	let total = 0;
	for (let unit = block; unit < block + rowBytes; unit += 2) {
		let sum: i16 = 0;
		for (let nth = 0; nth < inputCount; nth++) {
			sum += load<i16>(inputs + (nth << 1)) * load<i16>(unit + nth * rowBytes);
		}

		total += i32(max<i16>(sum, 0)) * load<i16>(unit + inputCount * rowBytes);
	}

	return total;
}

function runWithSimd(block: usize, inputCount: i32): i32 {
	const zero = i16x8.splat(0);
	let a = zero;
	let b = zero;
	let row = block;
	for (let input = inputs; input < inputs + (inputCount << 1); input += 4) {
		const first = v128.load16_splat(input);
		const second = v128.load16_splat(input, 2);
		a = i16x8.add(
			a,
			i16x8.add(i16x8.mul(first, v128.load(row)), i16x8.mul(second, v128.load(row, 32))),
		);
		b = i16x8.add(
			b,
			i16x8.add(i16x8.mul(first, v128.load(row, 16)), i16x8.mul(second, v128.load(row, 48))),
		);
		row += 2 * rowBytes;
	}

	let total = i32x4.add(
		i32x4.dot_i16x8_s(i16x8.max_s(a, zero), v128.load(row)),
		i32x4.dot_i16x8_s(i16x8.max_s(b, zero), v128.load(row, 16)),
	);
	total = i32x4.add(total, i32x4.shuffle(total, total, 2, 3, 0, 1));
	return i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
}

/** In a result, 256 makes a thing e times as likely. The number of inputs must be even. */
function run(network: usize, blocks: i32, inputCount: i32): i32 {
	let total = 0;
	for (let nth = 0; nth < blocks; nth++) {
		const block = network + nth * (inputCount + 1) * rowBytes;
		total += ASC_FEATURE_SIMD
			? inline.always(runWithSimd(block, inputCount))
			: runWithoutSimd(block, inputCount);
	}

	return total >> 10;
}

export function runRater(kind: i32): i32 {
	return inline.always(
		run(weights + kind * raterBlocks * raterBlockBytes, raterBlocks, raterInputs),
	);
}

export function runJudge(kind: i32): i32 {
	const network = weights + raterBytes + kind * judgeBlocks * judgeBlockBytes;
	return inline.always(run(network, judgeBlocks, judgeInputs));
}
