import {availableParallelism} from 'node:os';
import {createPool} from '../../engine/worker/pool.js';
import type {WorkerEngine} from '../../engine/worker/worker-engine.js';
import {addressLimit} from '../launcher/address-space.js';
import {createEngine} from './engine.js';

type PoolOptions = {readonly book?: boolean | undefined; readonly threads?: number | undefined};

/** An engine for many questions at once. It uses every core, or at most `threads` of them. */
export function createEnginePool({book, threads = Infinity}: PoolOptions = {}): WorkerEngine {
	// Under `ulimit -v`, room is checked for one worker alone.
	const cores = addressLimit() === Infinity ? availableParallelism() : 1;
	return createPool(Array.from({length: Math.min(cores, threads)}, () => createEngine({book})));
}
