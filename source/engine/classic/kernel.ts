import {readFileSync} from 'node:fs';
import {type Constant, instantiate, pickBuild} from '../web-assembly.js';

/** The WebAssembly module's exports, which kernel/ documents. */
export type Kernel = {
	readonly memory: {readonly buffer: ArrayBuffer};
	readonly weights: Constant;
	readonly weightBytes: Constant;
	readonly stopped: Constant;
	resetTable(bucketBits: number): void;
	probe(mine: bigint, filled: bigint, target: number): number;
	nodeCount(): number;

	// For the tests and the tuner.
	threatsOf(discs: bigint, filled: bigint): bigint;
	safeMoves(filled: bigint, theirThreats: bigint): bigint;
	evenRowsBound(mine: bigint, filled: bigint, theirThreats: bigint, target: number): number;
	oddThreatBound(mine: bigint, filled: bigint, theirThreats: bigint, target: number): number;
	readonly featureCount: Constant;
	readonly featuresPerMove: Constant;
	readonly positionFeatures: Constant;
	readonly moveFeatures: Constant;
	describePosition(
		mine: bigint,
		filled: bigint,
		myThreats: bigint,
		theirThreats: bigint,
		target: number,
	): number;
	describeMove(
		move: bigint,
		mine: bigint,
		filled: bigint,
		myThreats: bigint,
		theirThreats: bigint,
		threatsAfter: bigint,
	): void;
};

export type KernelOptions = {
	/** The table has 2^bucketBits buckets of 16 bytes. */
	readonly bucketBits?: number;
	/** Asked about once a millisecond while the kernel searches. */
	readonly shouldStop?: () => boolean;
	readonly onCutoff?: (mine: bigint, filled: bigint, target: number, nodes: number) => void;
};

/** 16 MB. */
const defaultBucketBits: number = 20;

export function createKernel(
	code: Uint8Array,
	weights: Uint8Array,
	{bucketBits = defaultBucketBits, shouldStop = () => false, onCutoff}: KernelOptions = {},
): Kernel {
	const kernel = instantiate<Kernel>(code, {shouldStop, onCutoff});
	kernel.resetTable(bucketBits);
	new Uint8Array(kernel.memory.buffer, kernel.weights.value, kernel.weightBytes.value).set(weights);
	return kernel;
}

/** `directory` is where the build put the engine's files. */
export function loadKernel(directory: URL, options?: KernelOptions): Kernel {
	const read = (name: string): Uint8Array => readFileSync(new URL(name, directory));
	const code = pickBuild(read('kernel.wasm'), () => read('kernel-without-simd.wasm'));
	return createKernel(code, read('weights.bin'), options);
}
