import type {ColumnScores} from '../engine/engine.js';
import {bestScore, type Verdict, verdictOf} from '../engine/scores.js';
import {type Game, moverOf} from '../rules/game.js';
import {type Colour, opponentOf} from '../rules/players.js';

/** One move under perfect play. Both verdicts are the mover's. */
export type Ply = {
	readonly column: number;
	readonly mover: Colour;
	readonly scores: ColumnScores;
	readonly before: Verdict;
	readonly after: Verdict;
	/** The move made the mover's result worse. A slower win is no mistake. */
	readonly mistake: boolean;
};

/** One entry a move; undefined while it is being worked out. */
export type Plies = readonly (Ply | undefined)[];

/** Judges `column` as the move after `discs` discs of the game, whether or not it was played. */
export function judgeMove(game: Game, discs: number, column: number, scores: ColumnScores): Ply {
	const score = scores[column];
	if (typeof score !== 'number') throw new Error(`Column ${column + 1} has no score.`);
	const before = verdictOf(bestScore(scores));
	const after = verdictOf(score);
	return {column, mover: moverOf(game, discs), scores, before, after, mistake: after !== before};
}

/** Who wins with perfect play after the move. */
export function leaderAfter({mover, after}: Ply): Colour | 'draw' {
	if (after === 'draw') return after;
	return after === 'win' ? mover : opponentOf(mover);
}
