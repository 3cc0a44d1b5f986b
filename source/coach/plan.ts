import {Board} from '../engine/proofs/board.js';
import {plannedMove} from '../engine/proofs/plan.js';
import type {Game} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import type {Plan} from './remark.js';
import {phrasesFor, sentences, type Voice} from './voice.js';

/** The owner's move, in a game where they have kept to the plan since it began. It needs no search. */
export function planMove({choices}: Plan, game: Game): number {
	return plannedMove(new Board(game), choices);
}

/** What to say to someone who defends against a plan, as the game stands. */
export function describeDefence({colour, goal}: Plan, {outcome}: Game, voice: Voice = {}): string {
	const say = phrasesFor(voice);
	const aim = goal === 'win' ? 'stop' : 'beat';
	if (outcome === 'open') {
		const side = voice.you === opponentOf(colour) ? 'try' : `play the other side, and try`;
		return sentences(`${side} to ${aim} ${say.whose(colour)} plan`);
	}

	const result = outcome === 'draw' ? 'it is a draw' : say.does(outcome, 'win');
	return sentences(`the plan held: ${result}`, `no defence ${aim}s it`);
}
