import type {Game, Outcome} from '../rules/game.js';
import {type Colour, opponentOf} from '../rules/players.js';
import {type Names, nameOf} from './names.js';

/** The ways to lose away from the board. The last three are a bot's alone. */
export const forfeitReasons = [
	'resigned',
	'time',
	'absent',
	'crashed',
	'illegal',
	'flooded',
] as const;
export type Forfeit = {readonly winner: Colour; readonly reason: (typeof forfeitReasons)[number]};

export type Ending =
	| {readonly winner: Colour; readonly reason: 'four'}
	| {readonly winner: undefined; readonly reason: 'draw'}
	| Forfeit;

/** The board tells every other ending, so only a forfeit is kept beside it. */
type Played = {readonly game: Game; readonly forfeit?: Forfeit | undefined};

/** Undefined while the game goes on. */
export function endingOf({game: {outcome}, forfeit}: Played): Ending | undefined {
	if (outcome === 'open') return forfeit;
	return outcome === 'draw'
		? {winner: undefined, reason: 'draw'}
		: {winner: outcome, reason: 'four'};
}

export function outcomeOf(played: Played): Outcome {
	const ending = endingOf(played);
	return ending ? (ending.winner ?? 'draw') : 'open';
}

export const forfeitWords: Readonly<Record<Forfeit['reason'], string>> = {
	resigned: 'resigned',
	time: 'ran out of time',
	absent: 'did not come back',
	crashed: 'crashed',
	illegal: 'made an illegal move',
	flooded: 'printed too much',
};

/** "Red won", "Mia resigned", "Unfinished". */
export function describeEnding(ending: Ending | undefined, names?: Names): string {
	if (!ending) return 'Unfinished';
	if (ending.reason === 'draw') return 'Draw';
	if (ending.reason === 'four') return `${nameOf(ending.winner, names)} won`;
	return `${nameOf(opponentOf(ending.winner), names)} ${forfeitWords[ending.reason]}`;
}
