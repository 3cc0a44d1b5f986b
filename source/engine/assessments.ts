// Reading columns' assessments, of which some may be guesses. No verdict here rests on a guess.
import {centreFirst} from '../rules/board.js';
import type {GameRecord} from '../rules/game.js';
import type {Assessment, Assessments, Guess} from './engine.js';
import {lossIn, type Verdict, verdictOf} from './scores.js';

export function isGuess(assessment: Assessment | null | undefined): assessment is Guess {
	return typeof assessment === 'object' && assessment !== null;
}

/** For comparing columns: any guess is worth more than a loss and less than a win. */
export function worthOf(assessment: Assessment): number {
	return isGuess(assessment) ? assessment.leaning / 2 : assessment;
}

/** The columns that pass `test`, the best first, and then the most central. */
export function rankColumns(
	assessments: Assessments,
	test: (assessment: Assessment) => boolean = () => true,
): number[] {
	const at = (column: number): Assessment => assessments[column] ?? 0;
	return centreFirst(assessments.length)
		.filter(column => assessments[column] !== null && test(at(column)))
		.sort((a, b) => worthOf(at(b)) - worthOf(at(a)));
}

export function bestAssessment(assessments: Assessments): Assessment {
	return assessments[rankColumns(assessments)[0] ?? 0] ?? 0;
}

/** The columns that are worth most, the most central first. */
export function bestColumns(assessments: Assessments): number[] {
	const best = worthOf(bestAssessment(assessments));
	return rankColumns(assessments, assessment => worthOf(assessment) === best);
}

export function provedVerdict(assessment: Assessment): Verdict | undefined {
	return isGuess(assessment) ? undefined : verdictOf(assessment);
}

/** The mover's result. One winning column proves a win, but any other result needs them all. */
export function resultOf(assessments: Assessments): Verdict | undefined {
	const best = provedVerdict(bestAssessment(assessments));
	return best === 'win' || !assessments.some(isGuess) ? best : undefined;
}

/** The column is proved to score at least this. */
export function leastScoreOf(assessment: Assessment, {rules, moves}: GameRecord): number {
	if (!isGuess(assessment)) return assessment;
	return Math.min(0, lossIn(assessment.sight + 1, rules, moves.length));
}

/** How far every column that is a guess has been searched. */
export function sightOf(assessments: Assessments): number {
	return Math.min(...assessments.filter(isGuess).map(({sight}) => sight));
}

/** How a column looks, where its result is not proved. */
export type Look = 'good' | 'even' | 'poor';

/** A smaller leaning than this says nothing. */
const clearLeaning: number = 0.15;

export function lookOf({leaning}: Guess): Look {
	if (Math.abs(leaning) < clearLeaning) return 'even';
	return leaning > 0 ? 'good' : 'poor';
}
