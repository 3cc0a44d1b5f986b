// Master: the best move that a limited search can find. It judges the columns, proves what it can
// about them, and spends what is left on judging those that remain.
import {cellCountOf} from '../../rules/board.js';
import type {Game} from '../../rules/game.js';
import {certain, deepen, type Ranking, unranked} from '../general/ranking.js';
import type {Searcher} from '../general/searches.js';
import {probeUntil, reachesBy} from '../general/solver.js';
import type {Search} from '../search.js';
import {pick, type Random} from './random.js';

export const masterNodes: number = 1_500_000;

/** The shares of the nodes that are spent by the end of the first judging, and of the proving. */
const judgedBy: number = 0.1;
const provedBy: number = 0.55;

/** With more empty cells than this, a proof hardly ever comes in time. */
const mostEmptiesToProve: number = 44;

/** The seed's say between columns. 256 would make a win e times as likely. */
const mostBonus: number = 8;

/** The columns that are worth judging further. One that wins, or is as good as any, comes alone. */
function* sift(
	searcher: Searcher,
	game: Game,
	{columns}: Ranking,
	until: number,
): Search<readonly number[]> {
	const reaches = reachesBy(probeUntil(searcher, until), game);
	const kept: number[] = [];
	for (const [nth, column] of columns.entries()) {
		const holds = yield* reaches(column, 0);
		const wins = holds && (yield* reaches(column, 1));
		if (wins) return [column];
		if (holds) kept.push(column);
		if (wins !== undefined) continue;
		// A proved draw is not given up for a guess.
		return kept.length > 0 ? kept : columns.slice(nth);
	}

	return kept.length > 0 ? kept : columns;
}

/** No column may end the game. */
export function* chooseAsMaster(
	searcher: Searcher,
	game: Game,
	columns: readonly number[],
	{random, nodes}: {random: Random; nodes: number},
): Search<number> {
	const lots = new Map(columns.map(column => [column, random() * mostBonus]));
	const lotOf = (column: number): number => lots.get(column) ?? 0;
	const bonusOf = (column: number): number => Math.floor(lotOf(column));
	const shuffled = columns.toSorted((a, b) => lotOf(b) - lotOf(a));
	const isOpen = ({columns, value}: Ranking): boolean =>
		columns.length > 1 && Math.abs(value) < certain;

	let ranking = yield* deepen(searcher, game, unranked(shuffled), judgedBy * nodes, bonusOf);
	if (isOpen(ranking) && cellCountOf(game.rules) - game.moves.length <= mostEmptiesToProve) {
		ranking = {...ranking, columns: yield* sift(searcher, game, ranking, provedBy * nodes)};
	}

	if (isOpen(ranking)) ranking = yield* deepen(searcher, game, ranking, nodes, bonusOf);
	return pick(ranking.columns.slice(0, 1), random);
}
