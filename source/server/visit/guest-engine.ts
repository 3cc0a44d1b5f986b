import type {Request} from '../../engine/engine.js';
import type {ProvingEngine} from '../../engine/prover.js';
import {messageOf} from '../../text/message.js';
import type {Log} from '../log.js';

/** The shared engine, with less time to think on, and its errors kept for the log: they can name the host's files. */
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
		score: (game, request) => discreetly(engine.score(game, request), request),
		scoreColumns: (game, request) => discreetly(engine.scoreColumns(game, request), request),
		assessColumns(game, request) {
			const effort = request?.effort === 'longest' ? 'long' : request?.effort;
			return discreetly(engine.assessColumns(game, {...request, effort}), request);
		},
		chooseMove: (game, request) => discreetly(engine.chooseMove(game, request), request),
		prove: (game, claim, request) => discreetly(engine.prove(game, claim, request), request),
	};
}
