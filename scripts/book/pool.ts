import {fork} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import type {Bitboards} from '../../source/engine/classic/position.js';
import {compileKernel} from '../build-engine.js';
import type {Setup, Solved} from './solve-batches.js';

const batchSize: number = 20;

/**
 * Solves positions on every core. Each process has a stretch of the list to itself, so that it
 * meets neighbours with a warm table, and then helps with the longest stretch that is left.
 */
export async function solveAll(
	positions: readonly Bitboards[],
	onSolved: (position: Bitboards, solved: Solved) => void,
): Promise<void> {
	const setup: Setup = {
		code: await compileKernel(),
		weights: readFileSync(new URL('../../source/engine/classic/weights.bin', import.meta.url)),
	};
	const share = Math.ceil(positions.length / availableParallelism());
	const stretches: Bitboards[][] = [];
	for (let start = 0; start < positions.length; start += share) {
		stretches.push(positions.slice(start, start + share));
	}

	function nextBatch(own: Bitboards[]): Bitboards[] {
		if (own.length > 0) return own.splice(0, batchSize);
		return stretches.reduce((a, b) => (a.length > b.length ? a : b)).splice(-batchSize);
	}

	async function work(stretch: Bitboards[]): Promise<void> {
		const child = fork(new URL('solve-batches.ts', import.meta.url), {serialization: 'advanced'});
		const died = new AbortController();
		child.once('exit', () => died.abort('A solver process died; run again to resume.'));
		child.send(setup);
		for (let batch = nextBatch(stretch); batch.length > 0; batch = nextBatch(stretch)) {
			child.send(batch);
			const [results] = await once(child, 'message', {signal: died.signal});
			for (const [index, position] of batch.entries()) onSolved(position, results[index]);
		}

		child.disconnect();
	}

	await Promise.all(stretches.map(work));
}
