import {readFileSync} from 'node:fs';
import type {GameRecord} from '../../rules/game.js';
import {type Constant, instantiate, pickBuild} from '../web-assembly.js';

/** The WebAssembly module's exports, which kernel/ documents. */
export type Kernel = {
	readonly memory: {readonly buffer: ArrayBuffer};
	readonly weights: Constant;
	readonly weightBytes: Constant;
	readonly stopped: Constant;
	addWorkspace(boundsBytes: number, estimatesBytes: number): number;
	enterWorkspace(address: number, boundsBytes: number, estimatesBytes: number): void;
	clearWorkspace(): void;
	startGame(columns: number, rows: number, connect: number): void;
	drop(column: number): void;
	probe(target: number): number;
	estimate(depth: number, alpha: number, beta: number): number;
	nodeCount(): number;

	// For the tests and the tuner.
	boundOfRoot(target: number): number;
	safeColumnsOfRoot(): number;
	describeRoot(): number;
	describeColumn(column: number, target: number): number;
	readonly inputs: Constant;
	readonly raterInputs: Constant;
	readonly raterBlocks: Constant;
	readonly judgeInputs: Constant;
	readonly judgeBlocks: Constant;
	readonly networksOfEach: Constant;
	columnPlayedAt(empties: number): number;
};

export type KernelFiles = {readonly code: Uint8Array; readonly weights: Uint8Array};

/** kernel/host.ts documents these. */
export type Host = {
	shouldStop(): boolean;
	onCutoff?(empties: number, target: number, nodes: number): void;
};

/** `directory` is where the build put the engine's files. */
export function readKernelFiles(directory: URL): () => KernelFiles {
	const read = (name: string): Uint8Array => readFileSync(new URL(name, directory));
	const [quick, plain] = [read('general.wasm'), read('general-without-simd.wasm')];
	const weights = read('general-weights.bin');
	return () => ({code: pickBuild(quick, () => plain), weights});
}

export function createKernel({code, weights}: KernelFiles, host: Host): Kernel {
	const kernel = instantiate<Kernel>(code, host);
	new Uint8Array(kernel.memory.buffer, kernel.weights.value, kernel.weightBytes.value).set(weights);
	return kernel;
}

/** The game must be unfinished. */
export function setUp(kernel: Kernel, {rules, moves}: GameRecord): void {
	kernel.startGame(rules.columns, rules.rows, rules.connect);
	for (const column of moves) kernel.drop(column);
}
