// What each move of a position costs to search, which is what both kernels' orderings learn from.

export type Trial = {
	readonly column: number;
	readonly nodes: number;
	/** A trial is dropped once it has cost several times as much as the best. */
	readonly outcome: 'reached' | 'missed' | 'dropped';
};

/** Searches the position after `column`. There is no reply if it ran out of nodes. */
type TrialSearch = (column: number, budget: number) => {nodes: number; reply: number | undefined};

const patience: number = 4;

/** Large searches are rare and matter more, but a sample of one costs more too. */
export function chanceOfSampling(nodes: number): number {
	return 0.0002 * nodes ** 0.8;
}

export function cheapestOf(trials: readonly Trial[]): number {
	return Math.min(...trials.filter(({outcome}) => outcome === 'reached').map(({nodes}) => nodes));
}

/**
 * A bad order makes a search large, and so likely to be sampled. Unweighted, the samples would
 * teach the kernel to avoid whatever it prefers now.
 */
export function weightOfSample(trials: readonly Trial[], nodes: number): number {
	return Math.min(1, chanceOfSampling(cheapestOf(trials) + 1) / chanceOfSampling(nodes));
}

export function tryColumns(
	columns: readonly number[],
	target: number,
	knownCost: number,
	search: TrialSearch,
): Trial[] {
	let cheapest = knownCost * 2;
	return columns.map(column => {
		const {nodes, reply} = search(column, patience * cheapest + 16);
		if (reply === undefined) return {column, nodes, outcome: 'dropped'};
		if (-reply < target) return {column, nodes, outcome: 'missed'};
		cheapest = Math.min(cheapest, nodes);
		return {column, nodes, outcome: 'reached'};
	});
}

/** What a move costs if it is tried first. After a miss, a good move is still to be searched. */
function costOf({nodes, outcome}: Trial, cheapest: number): number {
	if (outcome === 'reached') return nodes;
	return outcome === 'missed' ? nodes + 1.5 * cheapest : 1.5 * nodes + cheapest;
}

/** The logarithm of how many times more work follows from trying this move first than the best. */
export function regretOf(trial: Trial, cheapest: number): number {
	return Math.log((costOf(trial, cheapest) + 2) / (cheapest + 2));
}

const outcomeMarks = {reached: '+', missed: '-', dropped: '?'} as const;

export function formatTrial({column, outcome, nodes}: Trial): string {
	return column + outcomeMarks[outcome] + nodes;
}

export function parseTrial(text: string): Trial {
	return {
		column: Number(text[0]),
		outcome: text[1] === '+' ? 'reached' : text[1] === '-' ? 'missed' : 'dropped',
		nodes: Number(text.slice(2)),
	};
}
