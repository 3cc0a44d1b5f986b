import {cellCountOf} from '../rules/board.js';
import type {GameRecord} from '../rules/game.js';
import type {Rules} from '../rules/rules.js';
import type {ColumnScores} from './engine.js';

export type Verdict = 'win' | 'draw' | 'loss';

/** What a score means to the player who is to move. */
export type Forecast = {
	readonly verdict: Verdict;
	/** The winner's own discs still to drop, the winning one included; 0 for a draw. */
	readonly moves: number;
};

/** The discs that a player has still to drop, if the board fills up and it is their turn. */
function discsLeft(rules: Rules, discs: number): number {
	return Math.ceil((cellCountOf(rules) - discs) / 2);
}

/** The score for winning with the mover's `moves`th disc from now: one more than they have left. */
export function winIn(moves: number, rules: Rules, discs: number): number {
	return discsLeft(rules, discs) - moves + 1;
}

/** The score for losing to the opponent's `moves`th disc from now. */
export function lossIn(moves: number, rules: Rules, discs: number): number {
	return moves - 1 - discsLeft(rules, discs + 1);
}

export function bestScore(scores: ColumnScores): number {
	return Math.max(...scores.filter(score => score !== null));
}

export function verdictOf(score: number): Verdict {
	if (score === 0) return 'draw';
	return score > 0 ? 'win' : 'loss';
}

/** `game` is as it stands before the mover drops, for a position's score and a column's alike. */
export function forecastOf(score: number, {rules, moves: {length: discs}}: GameRecord): Forecast {
	const verdict = verdictOf(score);
	if (verdict === 'draw') return {verdict, moves: 0};
	const left = discsLeft(rules, verdict === 'win' ? discs : discs + 1);
	return {verdict, moves: left + 1 - Math.abs(score)};
}
