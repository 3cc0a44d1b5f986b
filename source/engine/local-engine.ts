import type {ProvingEngine} from './prover.js';
import {engineAsking} from './questions.js';
import {finish} from './search.js';
import type {Solvers} from './solvers.js';
import {think} from './think.js';

/** An engine in this thread, for millions of small questions. Each holds the thread until it is answered. */
export function createLocalEngine(solvers: Solvers): ProvingEngine {
	return engineAsking(async (game, question, {signal, onAssessment} = {}) => {
		signal?.throwIfAborted();
		return finish(think(solvers, game, question, (...news) => onAssessment?.(...news)));
	});
}
