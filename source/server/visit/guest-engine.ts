import type {Request} from '../../engine/engine.js';
import type {ProvingEngine} from '../../engine/prover.js';
import {messageOf} from '../../text/message.js';
import type {Log} from '../log.js';

/** The shared engine, with its errors kept for the log: they can name the host's files. */
export function guestEngine(engine: ProvingEngine, log: Log): ProvingEngine {
	async function discreetly<Value>(answer: Promise<Value>, request?: Request): Promise<Value> {
		try {
			return await answer;
		} catch (error) {
			request?.signal?.throwIfAborted();
			log(`engine error: ${messageOf(error)}`);
			throw new Error("the server's engine failed");
		}
	}

	return {
		score: (moves, request) => discreetly(engine.score(moves, request), request),
		scoreColumns: (moves, request) => discreetly(engine.scoreColumns(moves, request), request),
		chooseMove: (moves, request) => discreetly(engine.chooseMove(moves, request), request),
		prove: (moves, claim, request) => discreetly(engine.prove(moves, claim, request), request),
	};
}
