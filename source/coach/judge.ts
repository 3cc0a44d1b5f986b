import type {ColumnScores, Engine, Request} from '../engine/engine.js';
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

/** Works from the last move back: the table stays warm, and the decisive move comes early. */
export async function scoreGame(
	engine: Engine,
	game: Game,
	{signal, onPly}: Request & {onPly?: (index: number, ply: Ply) => void} = {},
): Promise<Ply[]> {
	const plies: Ply[] = [];
	for (const [index, column] of [...game.moves.entries()].reverse()) {
		const scores = await engine.scoreColumns(game.moves.slice(0, index), {signal});
		signal?.throwIfAborted();
		const ply = judgeMove(game, index, column, scores);
		plies.unshift(ply);
		onPly?.(index, ply);
	}

	return plies;
}

/**
 * The index of the loser's last mistake or, with no loser, of the last mistake of all.
 * Null if there is none, and undefined while a move that could be it is still unjudged.
 */
export function decisiveIndex(
	{outcome}: Pick<Game, 'outcome'>,
	plies: Plies,
): number | null | undefined {
	const winner = outcome === 'draw' || outcome === 'open' ? undefined : outcome;
	const index = plies.findLastIndex(ply => !ply || (ply.mistake && ply.mover !== winner));
	if (index === -1) return null;
	return plies[index] && index;
}

/** Who wins with perfect play after the move. */
export function leaderAfter({mover, after}: Ply): Colour | 'draw' {
	if (after === 'draw') return after;
	return after === 'win' ? mover : opponentOf(mover);
}
