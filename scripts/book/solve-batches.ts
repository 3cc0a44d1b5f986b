// One of the generator's child processes: solves each batch of positions that it is sent.
import {createKernel} from '../../source/engine/classic/kernel.js';
import type {Bitboards} from '../../source/engine/classic/position.js';
import {createSolver} from '../../source/engine/classic/solver.js';
import {finish} from '../../source/engine/search.js';

export type Setup = {readonly code: Uint8Array; readonly weights: Uint8Array};
export type Solved = {readonly score: number; readonly nodes: number};

/** 1 GB: openings share much of their trees, even with those solved long before. */
const bucketBits: number = 26;

process.once('message', ({code, weights}: Setup) => {
	const kernel = createKernel(code, weights, {bucketBits});
	const solver = createSolver(kernel);
	process.on('message', (batch: readonly Bitboards[]) => {
		const results = batch.map((position): Solved => {
			const before = kernel.nodeCount();
			return {score: finish(solver.score(position)), nodes: kernel.nodeCount() - before};
		});

		// Sending fails only if the generator has been killed.
		process.send?.(results, (error: Error | null) => error && process.exit(1));
	});
});
