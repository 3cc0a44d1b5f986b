import type {ColumnScores} from '../engine/engine.js';
import {type Forecast, forecastOf} from '../engine/scores.js';
import type {Table} from '../match/table.js';
import {columns} from '../rules/board.js';
import {type Game, legalColumns} from '../rules/game.js';
import type {Computer} from './computer.js';

export type Hint = Forecast & {readonly isBest: boolean};

/** One entry a column: undefined while it is being worked out, null if the column is full. */
export type Hints = readonly (Hint | null | undefined)[];

/** No column is called best until all are known. */
export function hintsFrom(game: Game, scores: Partial<ColumnScores>): Hints {
	const legal = legalColumns(game);
	const best = Math.max(...legal.map(column => scores[column] ?? Number.POSITIVE_INFINITY));
	return columns.map(column => {
		const score = legal.includes(column) ? scores[column] : null;
		if (score === null || score === undefined) return score;
		return {...forecastOf(score, game.moves.length), isBest: score === best};
	});
}

/** `label` is the column's number as the player knows it. */
export function describeHint(label: number, {verdict, moves}: Forecast): string {
	if (verdict === 'draw') return `Column ${label} draws`;
	return `Column ${label} ${verdict === 'win' ? 'wins' : 'loses'} in ${moves}`;
}

/** Reports the hints for the position on the table as they fill in, for as long as it stands. */
export async function findHints(
	table: Table,
	{engine}: Computer,
	{signal, onHints}: {signal?: AbortSignal; onHints?: (hints: Hints) => void} = {},
): Promise<Hints> {
	const {game, revision} = table.getState();
	const isCurrent = (): boolean => !signal?.aborted && table.dispatch({type: 'hint', revision}).ok;
	const known: (number | undefined)[] = [];
	const scores = await engine.scoreColumns(game.moves, {
		signal,
		onScore(column: number, score: number): void {
			known[column] = score;
			if (isCurrent()) onHints?.(hintsFrom(game, known));
		},
	});
	return isCurrent() ? hintsFrom(game, scores) : [];
}
