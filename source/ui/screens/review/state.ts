import type {Plies} from '../../../coach/judge.js';

/** What the review shows of the chosen move. Every view but `played` starts from before it. */
export type Mode =
	| {readonly name: 'played'}
	| {readonly name: 'values'}
	| {readonly name: 'trying'; readonly cursor: number}
	| {readonly name: 'tried'; readonly column: number}
	| {readonly name: 'line'};

export type ReviewState = {
	/** The chosen move, counted from 1; 0 is the empty board. Undefined follows the decisive move. */
	readonly move: number | undefined;
	readonly mode: Mode;
};

export const asPlayed: Mode = {name: 'played'};

/** The next mistake after `move`, going round at the end. */
export function nextMistake(plies: Plies, move: number): number | undefined {
	const mistakes = plies.flatMap((ply, index) => (ply?.mistake ? [index + 1] : []));
	return mistakes.find(mistake => mistake > move) ?? mistakes[0];
}
