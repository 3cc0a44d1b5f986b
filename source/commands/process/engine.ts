import {createWorkerEngine} from '../../engine/worker/worker-engine.js';

type EngineOptions = Omit<Parameters<typeof createWorkerEngine>[0], 'directory'>;

/** The build puts the worker, the kernel and the book beside the command. */
export function createEngine(options?: EngineOptions): ReturnType<typeof createWorkerEngine> {
	return createWorkerEngine({...options, directory: new URL('.', import.meta.url)});
}
