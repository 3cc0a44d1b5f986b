import {bestMove} from '../coach/merit.js';
import {explainMerit} from '../coach/merit-words.js';
import {nudge, quickNudge} from '../coach/nudge.js';
import type {Remark} from '../coach/remark.js';
import type {Voice} from '../coach/voice.js';
import type {Request} from '../engine/engine.js';
import type {ProvingEngine} from '../engine/prover.js';
import type {Game} from '../rules/game.js';

type Options = Request & {
	readonly wantsAnswer: boolean;
	readonly voice: Voice;
	/** Called at once with what the board alone shows, and again with the result. */
	readonly onRemark?: (remark: Remark) => void;
};

/** A nudge, or else the move and its reason, for an open game. */
export async function tellWhy(
	engine: ProvingEngine,
	game: Game,
	options: Options,
): Promise<Remark> {
	const {wantsAnswer, voice, signal, onRemark} = options;
	const quick = quickNudge(game, voice);
	onRemark?.(wantsAnswer ? {...quick, text: 'Thinking...'} : quick);
	const remark = wantsAnswer
		? explainMerit(await bestMove(engine, game, {signal}), voice)
		: await nudge(engine, game, voice, {signal});
	onRemark?.(remark);
	return remark;
}
