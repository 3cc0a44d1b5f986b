import {type Ask, engineAsking} from '../questions.js';
import type {WorkerEngine} from './worker-engine.js';

/**
 * Gives each question a worker to itself, in the order asked. A worker starts with its first
 * question, so someone who asks one at a time has only one, and its table stays warm.
 */
export function createPool(workers: readonly WorkerEngine[]): WorkerEngine {
	const idle = workers.toReversed();
	const waiting = new Set<(worker: WorkerEngine) => void>();

	function waitForWorker(signal: AbortSignal | undefined): Promise<WorkerEngine> {
		return new Promise((resolve, reject) => {
			const cancel = (): void => {
				waiting.delete(take);
				reject(signal?.reason);
			};
			const take = (worker: WorkerEngine): void => {
				signal?.removeEventListener('abort', cancel);
				waiting.delete(take);
				resolve(worker);
			};
			signal?.addEventListener('abort', cancel);
			waiting.add(take);
		});
	}

	const ask: Ask = async (game, question, request) => {
		request?.signal?.throwIfAborted();
		const worker = idle.pop() ?? (await waitForWorker(request?.signal));
		try {
			return await worker.ask(game, question, request);
		} finally {
			const [next] = waiting;
			if (next) next(worker);
			else idle.push(worker);
		}
	};

	return {
		...engineAsking(ask),
		ask,
		nodeCount: () => workers.reduce((nodes, worker) => nodes + worker.nodeCount(), 0),
		async close(): Promise<void> {
			await Promise.all(workers.map(worker => worker.close()));
		},
	};
}
