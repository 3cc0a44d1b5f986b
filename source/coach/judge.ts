import {provedVerdict, resultOf} from '../engine/assessments.js';
import type {Assessment, Assessments} from '../engine/engine.js';
import type {Verdict} from '../engine/scores.js';
import {type Game, moverOf} from '../rules/game.js';
import {type Colour, opponentOf} from '../rules/players.js';

/** One move under perfect play. Both verdicts are the mover's, and undefined unless proved. */
export type Ply = {
	readonly column: number;
	readonly mover: Colour;
	readonly scores: Assessments;
	readonly before: Verdict | undefined;
	readonly after: Verdict | undefined;
	/** The move is proved to have made the mover's result worse. A slower win is no mistake. */
	readonly mistake: boolean;
};

export type ProvedPly = Ply & {readonly after: Verdict};

export function scoreOfMove({column, scores}: Pick<Ply, 'column' | 'scores'>): Assessment {
	const score = scores[column];
	if (score === null || score === undefined) throw new Error(`Column ${column + 1} has no score.`);
	return score;
}

/** Judges `column` as the move after `discs` discs of the game, whether or not it was played. */
export function judgeMove(game: Game, discs: number, column: number, scores: Assessments): Ply {
	const before = resultOf(scores);
	const after = provedVerdict(scoreOfMove({column, scores}));
	const mistake = before !== undefined && after !== undefined && after !== before;
	return {column, mover: moverOf(game, discs), scores, before, after, mistake};
}

/** Who wins with perfect play after the move, if that is proved. */
export function leaderAfter({mover, after}: Ply): Colour | 'draw' | undefined {
	if (after === 'draw' || after === undefined) return after;
	return after === 'win' ? mover : opponentOf(mover);
}
