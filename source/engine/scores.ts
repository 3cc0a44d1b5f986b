import {cellCount} from '../rules/board.js';
import type {ColumnScores} from './engine.js';

export type Verdict = 'win' | 'draw' | 'loss';

/** What a score means to the player who is to move. */
export type Forecast = {
	readonly verdict: Verdict;
	/** The winner's own discs still to drop, the winning one included; 0 for a draw. */
	readonly moves: number;
};

/** A win scores this, less the discs that the winner has played when the line is made. */
export const winBase: number = cellCount / 2 + 1;

export function bestScore(scores: ColumnScores): number {
	return Math.max(...scores.filter(score => score !== null));
}

export function verdictOf(score: number): Verdict {
	if (score === 0) return 'draw';
	return score > 0 ? 'win' : 'loss';
}

/** `discs` are on the board before the mover drops, for a position's score and a column's alike. */
export function forecastOf(score: number, discs: number): Forecast {
	const verdict = verdictOf(score);
	if (verdict === 'draw') return {verdict, moves: 0};
	const winnersDiscs = verdict === 'win' ? Math.floor(discs / 2) : Math.ceil(discs / 2);
	return {verdict, moves: winBase - Math.abs(score) - winnersDiscs};
}
