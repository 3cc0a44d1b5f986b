import {Worker} from 'node:worker_threads';
import type {GameRecord} from '../../rules/game.js';
import type {AssessRequest, Engine} from '../engine.js';
import type {Prover} from '../prover.js';
import {type Answer, type Ask, engineAsking, type Question} from '../questions.js';
import type {Order, WorkerMessage, WorkerSetup} from './protocol.js';

export type WorkerEngine = Engine &
	Prover & {
		readonly ask: Ask;
		/** The nodes searched so far, brought up to date a few times a second. */
		nodeCount(): number;
		/** Stops the worker, and rejects every request that is still open or comes later. */
		close(): Promise<void>;
	};

export type WorkerEngineOptions = {
	/** The folder that holds the worker, the kernel and the book. */
	readonly directory: URL;
	readonly book?: boolean;
};

type OpenRequest = {
	readonly onAssessment: AssessRequest['onAssessment'];
	resolve(answer: Answer): void;
	reject(reason: unknown): void;
};

const closedMessage: string = 'The engine is closed.';

export function createWorkerEngine({directory, book = true}: WorkerEngineOptions): WorkerEngine {
	const requests = new Map<number, OpenRequest>();
	let worker: Worker | undefined;
	let isClosed = false;
	let lastId = 0;
	let nodes = 0;

	function receive(message: WorkerMessage): void {
		nodes += message.nodes;
		if (message.type === 'answer') requests.get(message.id)?.resolve(message.answer);
		if (message.type === 'column')
			requests.get(message.id)?.onAssessment?.(message.column, message.assessment);
	}

	function dropWorker(reason: Error): void {
		worker = undefined;
		for (const request of requests.values()) request.reject(reason);
	}

	function startWorker(): Worker {
		const workerData: WorkerSetup = {book};
		// Left to itself, V8 keeps 14 MB more for new objects, and is no quicker.
		const resourceLimits = {maxYoungGenerationSizeMb: 3};
		const started = new Worker(new URL('worker.mjs', directory), {
			workerData,
			execArgv: [],
			resourceLimits,
		});

		// An error is followed by an exit, and by then a new worker may have taken over.
		const onDeath = (cause: string): void => {
			if (worker === started) dropWorker(new Error(`The engine stopped: ${cause}`));
		};

		return started
			.on('message', receive)
			.on('error', error => onDeath(error.message))
			.on('exit', code => onDeath(`its thread ended with code ${code}`));
	}

	function send(order: Order): void {
		worker?.postMessage(order);
	}

	function ask(
		{rules, moves}: GameRecord,
		question: Question,
		{signal, onAssessment}: AssessRequest = {},
	): Promise<Answer> {
		return new Promise((resolve, reject) => {
			if (isClosed) throw new Error(closedMessage);
			signal?.throwIfAborted();
			worker ??= startWorker();
			const id = ++lastId;

			const forget = (): void => {
				signal?.removeEventListener('abort', cancel);
				requests.delete(id);
				if (requests.size === 0) worker?.unref();
			};
			const request: OpenRequest = {
				onAssessment,
				resolve(answer) {
					forget();
					resolve(answer);
				},
				reject(reason) {
					forget();
					reject(reason);
				},
			};
			const cancel = (): void => {
				send({type: 'cancel', id});
				request.reject(signal?.reason);
			};

			signal?.addEventListener('abort', cancel);
			requests.set(id, request);
			worker.ref();
			send({type: 'ask', id, game: {rules, moves}, question});
		});
	}

	return {
		...engineAsking(ask),
		ask,
		nodeCount: () => nodes,

		async close() {
			const closing = worker;
			isClosed = true;
			dropWorker(new Error(closedMessage));
			await closing?.terminate();
		},
	};
}
