import {engineAsking} from '../../engine/questions.js';
import {createWorkerEngine, type WorkerEngine} from '../../engine/worker/worker-engine.js';
import {lackOfRoom} from '../launcher/address-space.js';

type EngineOptions = Omit<Parameters<typeof createWorkerEngine>[0], 'directory'>;

/** Kilobytes of addresses: about 600 MB for the worker, and the rest for the screens or guests. */
const roomForEngine: number = 800_000;

/** The build puts the worker, the kernel and the book beside the command. */
export function createEngine(options?: EngineOptions): WorkerEngine {
	const engine = createWorkerEngine({...options, directory: new URL('.', import.meta.url)});
	const lack = lackOfRoom('The engine', roomForEngine);
	if (!lack) return engine;
	// Two people can still play without an engine, so it is each question that fails.
	const ask = (): Promise<never> => Promise.reject(new Error(lack));
	return {...engine, ...engineAsking(ask), ask};
}
