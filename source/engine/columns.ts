// The questions that are about every column of a position.
import {centreFirst, columnsOf} from '../rules/board.js';
import {type Game, legalColumns} from '../rules/game.js';
import type {ColumnScores} from './engine.js';
import type {Search} from './search.js';
import type {Solving} from './solving.js';

export function legalFromCentre(game: Game): number[] {
	const legal = legalColumns(game);
	return centreFirst(game.rules.columns).filter(column => legal.includes(column));
}

export function* scoreColumns(
	solving: Solving,
	game: Game,
	onScore?: (column: number, score: number) => void,
): Search<ColumnScores> {
	const scores = columnsOf(game.rules).map((): number | null => null);
	for (const column of legalFromCentre(game)) {
		const score = yield* solving.scoreColumn(column);
		scores[column] = score;
		onScore?.(column, score);
	}

	return scores;
}
