import {Board} from '../engine/proofs/board.js';
import {plannedMove} from '../engine/proofs/plan.js';
import type {Game} from '../rules/game.js';
import {colourNames, opponentOf} from '../rules/players.js';
import type {Plan} from './remark.js';
import {phrasesFor, sentences, type Voice} from './voice.js';

/** The owner's move, in a game where they have kept to the plan since it began. It needs no search. */
export function planMove({choices}: Plan, game: Game): number {
	return plannedMove(new Board(game), choices);
}

/** What to say to someone who defends against a plan, as the game stands. */
export function describeDefence({colour, goal}: Plan, {outcome}: Game, voice: Voice = {}): string {
	const say = phrasesFor(voice);
	if (outcome === 'open') {
		const aim = goal === 'win' ? `stop ${say.name(colour)} from winning` : 'win';
		return sentences(
			`you are ${colourNames[opponentOf(colour)]}`,
			`${say.name(colour)} will play as the advice says`,
			`try to ${aim}`,
		);
	}

	const result = outcome === 'draw' ? 'it is a draw' : say.does(outcome, 'win');
	return sentences(`the advice worked: ${result}`, 'it works whatever you play');
}
