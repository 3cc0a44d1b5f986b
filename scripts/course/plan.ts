// The cheapest way to go on from one position, given the rest of the strategy: an AO* search.
import type {Graph, Option, Position} from './graph.js';

/** An option for each position that is not in use already. */
export type Plan = ReadonlyMap<Position, Option>;

export type Outlook = {
	/** Multiplies every guess. A lower one explores more; with infinity, nothing new is tried. */
	readonly caution: number;
	/** The part of a position's cost that each move leading to it must bear. */
	shareOf(position: Position): number;
};

type Best = {readonly option: Option | undefined; readonly cost: number};

function createEvaluator({caution, shareOf}: Outlook): (position: Position) => Best {
	const known = new Map<Position, Best>();

	function costOf({cost: own, children, guess}: Option): number {
		if (!children) return own + caution * guess;
		let cost = own;
		for (const child of children) {
			if (child.uses === 0) cost += bestOf(child).cost * shareOf(child);
		}

		return cost;
	}

	function evaluate(position: Position): Best {
		if (!position.kind) return {option: undefined, cost: caution * position.guess};
		let [option] = position.options;
		let least = Number.POSITIVE_INFINITY;
		for (const each of position.options) {
			const cost = costOf(each);
			if (cost < least) [option, least] = [each, cost];
		}

		return {option, cost: least};
	}

	function bestOf(position: Position): Best {
		const best = known.get(position) ?? evaluate(position);
		known.set(position, best);
		return best;
	}

	return bestOf;
}

/** Looks into whatever the cheapest plan only guesses at, until that plan has no guess left in it. */
export function planFrom(graph: Graph, start: Position, outlook: Outlook): Plan {
	for (;;) {
		const bestOf = createEvaluator(outlook);
		const plan = new Map<Position, Option>();
		const enquiries: (() => void)[] = [];
		const reached = new Set([start]);
		for (const position of reached) {
			const {option} = bestOf(position);
			if (!option) enquiries.push(() => graph.examine(position));
			else if (!option.children) enquiries.push(() => graph.expand(position, option));
			else plan.set(position, option);
			for (const child of option?.children ?? []) if (child.uses === 0) reached.add(child);
		}

		if (enquiries.length === 0) return plan;
		for (const enquire of enquiries) enquire();
	}
}
