// The built engine, in this thread. Whatever imports it shares its tables.
import {createLocalEngine} from '../../source/engine/local-engine.js';
import type {ProvingEngine} from '../../source/engine/prover.js';
import {openSolvers, type Solvers} from '../../source/engine/solvers.js';

export const solvers: Solvers = openSolvers(new URL('../../dist/', import.meta.url));
export const engine: ProvingEngine = createLocalEngine(solvers);
