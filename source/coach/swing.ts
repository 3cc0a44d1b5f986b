// Where nothing is proved: how a game leant, and the move at which that changed most.
import {bestAssessment, isGuess, lookOf, rankColumns} from '../engine/assessments.js';
import type {Assessment} from '../engine/engine.js';
import {type Game, rewind} from '../rules/game.js';
import {type Colour, opponentOf} from '../rules/players.js';
import {landingCell} from '../rules/threats.js';
import {afterMoves} from './best-line.js';
import {type Ply, scoreOfMove} from './judge.js';
import {marksOf, type Remark} from './remark.js';
import type {Review} from './review.js';
import {phrasesFor, sentences, type Voice} from './voice.js';

export type Leaning = {readonly side: Colour; readonly isStrong: boolean};

const strongLeaning: number = 0.5;
/** A smaller change than this is within the judgement's own noise. */
const leastSwing: number = 0.25;

/** Whose game looks better after the move. Undefined if it looks even, or if the result is proved. */
export function leaningAfter(ply: Ply): Leaning | undefined {
	const score = scoreOfMove(ply);
	if (!isGuess(score) || lookOf(score) === 'even') return undefined;
	const side = score.leaning > 0 ? ply.mover : opponentOf(ply.mover);
	return {side, isStrong: Math.abs(score.leaning) >= strongLeaning};
}

function leaningOf(assessment: Assessment): number {
	return isGuess(assessment) ? assessment.leaning : Math.sign(assessment);
}

/** How far the move turned the game the other side's way. */
function swingOf(ply: Ply): number {
	const isTurned = ply.after === 'loss' || leaningAfter(ply)?.side === opponentOf(ply.mover);
	if (ply.before || !isTurned) return 0;
	return leaningOf(bestAssessment(ply.scores)) - leaningOf(scoreOfMove(ply));
}

/** The biggest swing by the loser, or by anyone if nobody lost. Shown after that move. */
export function explainSwing(
	game: Game,
	review: Review,
	winner: Colour | undefined,
	voice: Voice,
): {index: number; remark: Remark} | undefined {
	const swings = review.flatMap((ply, index) =>
		ply && ply.mover !== winner && swingOf(ply) >= leastSwing ? [{ply, index}] : [],
	);
	const [biggest] = swings.sort((a, b) => swingOf(b.ply) - swingOf(a.ply));
	if (!biggest) return undefined;

	const {ply, index} = biggest;
	const {mover, column, scores} = ply;
	const [say, board, better = 0] = [phrasesFor(voice), rewind(game, index), ...rankColumns(scores)];
	const text = sentences(
		`the game seems to have swung here, when ${say.name(mover)} played ${say.column(column)}`,
		`${say.column(better)} looks better, but that is a guess`,
	);
	const marks = [
		...marksOf('played', mover, [landingCell(board, column)]),
		...marksOf('better', mover, [landingCell(board, better)]),
	];
	return {index, remark: {text, board: afterMoves(board, [column]), marks}};
}
