import {readFileSync} from 'node:fs';

type Constant = {readonly value: number};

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

// Node has this global, but its types come only with those of the browser.
declare const WebAssembly: {
	validate(code: Uint8Array): boolean;
	Module: new (code: Uint8Array) => object;
	Instance: new (module: object, imports: object) => {exports: Kernel};
};

/** 16 MB. */
const defaultBucketBits: number = 20;

export function createKernel(
	code: Uint8Array,
	weights: Uint8Array,
	{bucketBits = defaultBucketBits, shouldStop = () => false, onCutoff}: KernelOptions = {},
): Kernel {
	const module = new WebAssembly.Module(code);
	const kernel = new WebAssembly.Instance(module, {host: {shouldStop, onCutoff}}).exports;
	kernel.resetTable(bucketBits);
	new Uint8Array(kernel.memory.buffer, kernel.weights.value, kernel.weightBytes.value).set(weights);
	return kernel;
}

/** `directory` is where the build put the engine's files. */
export function loadKernel(directory: URL, options?: KernelOptions): Kernel {
	const read = (name: string): Uint8Array => readFileSync(new URL(name, directory));
	const quick = read('kernel.wasm');
	// Node has no SIMD on a processor without SSE4.1. The other kernel searches the very same nodes.
	const code = WebAssembly.validate(quick) ? quick : read('kernel-without-simd.wasm');
	return createKernel(code, read('weights.bin'), options);
}
