import {isGuess, type Look, lookOf, sightOf, worthOf} from '../engine/assessments.js';
import type {Assessment, Assessments} from '../engine/engine.js';
import {type Forecast, forecastOf} from '../engine/scores.js';
import type {Table} from '../match/table.js';
import {columnsOf} from '../rules/board.js';
import {type Game, legalColumns} from '../rules/game.js';
import {count} from '../text/words.js';
import type {Computer} from './computer.js';

export type Hint = (
	| Forecast
	| {readonly verdict: 'guess'; readonly look: Look; readonly sight: number}
) & {
	readonly isBest: boolean;
};

/** One entry a column: undefined while it is being worked out, null if the column is full. */
export type Hints = readonly (Hint | null | undefined)[];

/** No column is called best until something is known of all. */
export function hintsFrom(game: Game, scores: Partial<Assessments>): Hints {
	const legal = legalColumns(game);
	const best = Math.max(
		...legal.map(column => worthOf(scores[column] ?? Number.POSITIVE_INFINITY)),
	);
	// One figure for the board, which is the one that the coach gives too.
	const sight = sightOf(scores.map(score => score ?? null));
	return columnsOf(game.rules).map(column => {
		const score = legal.includes(column) ? scores[column] : null;
		if (score === null || score === undefined) return score;
		const isBest = worthOf(score) === best;
		return isGuess(score)
			? {verdict: 'guess', look: lookOf(score), sight, isBest}
			: {...forecastOf(score, game), isBest};
	});
}

/** `label` is the column's number as the player knows it. Programs read the form with no unit. */
export function describeHint(label: number, hint: Hint, hasUnit: boolean = true): string {
	if (hint.verdict === 'guess') {
		const proved = `safe for ${count(hint.sight, 'turn')}`;
		return `Column ${label} is ${proved}, and looks ${hint.look} (a guess)`;
	}

	if (hint.verdict === 'draw') return `Column ${label} draws`;
	return `Column ${label} ${hint.verdict === 'win' ? 'wins' : 'loses'} in ${hasUnit ? count(hint.moves, 'turn') : hint.moves}`;
}

/** Reports the hints for the position on the table as they fill in, for as long as it stands. */
export async function findHints(
	table: Table,
	{engine}: Computer,
	{signal, onHints}: {signal?: AbortSignal; onHints?: (hints: Hints) => void} = {},
): Promise<Hints> {
	const {game, revision} = table.getState();
	const isCurrent = (): boolean => !signal?.aborted && table.dispatch({type: 'hint', revision}).ok;
	const known: (Assessment | undefined)[] = [];
	const scores = await engine.assessColumns(game, {
		signal,
		onAssessment(column: number, score: Assessment): void {
			known[column] = score;
			if (isCurrent()) onHints?.(hintsFrom(game, known));
		},
	});
	return isCurrent() ? hintsFrom(game, scores) : [];
}
