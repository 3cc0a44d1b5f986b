// Makes a strategy small, by planning again from each of its positions and keeping what helps.
import {createRandom, type Random} from '../../source/engine/levels/random.js';
import type {Graph, Position} from './graph.js';
import {type Outlook, planFrom} from './plan.js';
import {positionsFrom, releaseChildren, retainChildren} from './strategy.js';

export type Effort = {
	/** One round for each; see `Outlook`. */
	readonly cautions: readonly number[];
	/** How often each round then goes over the strategy with what is known, which is cheap. */
	readonly shuffles: number;
};

/** How far a shuffle distorts costs, as a factor either way. */
const noise: number = 2;

/** Takes the new plan unless it costs more than the old one by over `tolerance`. */
function replan(graph: Graph, start: Position, outlook: Outlook, tolerance: number): void {
	const saved = releaseChildren(start);
	const plan = planFrom(graph, start, outlook);
	const before = [...plan.keys()].map(position => ({position, chosen: position.chosen}));
	for (const [position, option] of plan) position.chosen = option;
	if (retainChildren(start) <= saved + tolerance) return;

	releaseChildren(start);
	for (const {position, chosen} of before) position.chosen = chosen;
	retainChildren(start);
}

/** The deepest first, so that a line is at its best before it is compared with its rivals. */
function sweep(graph: Graph, root: Position, outlook: Outlook, tolerance: () => number): void {
	for (const position of positionsFrom(root).reverse()) {
		if (position.uses > 0 && position.options.length > 1)
			replan(graph, position, outlook, tolerance());
	}
}

/** A plan adds costs up as if nothing in it were shared. What is shared now probably will be. */
function sharesIn(root: Position): Outlook['shareOf'] {
	const uses = new Map(positionsFrom(root).map(position => [position, position.uses]));
	return position => 1 / (uses.get(position) ?? 1);
}

function shuffle(graph: Graph, root: Position, temperature: number, random: Random): void {
	const shareOf = sharesIn(root);
	const outlook: Outlook = {
		caution: Number.POSITIVE_INFINITY,
		shareOf: position => shareOf(position) * noise ** (2 * random() - 1),
	};
	sweep(graph, root, outlook, () => -temperature * Math.log(1 - random()));
}

/** Leaves the strategy in the `chosen` options from `root`, and yields after each round. */
export function* minimise(graph: Graph, root: Position, effort: Effort): Generator<void> {
	const random = createRandom(1);
	const [first = 1] = effort.cautions;
	root.uses = 1;
	replan(graph, root, {caution: first, shareOf: () => 1}, Number.POSITIVE_INFINITY);
	for (const caution of effort.cautions) {
		sweep(graph, root, {caution, shareOf: sharesIn(root)}, () => 0);
		for (let left = effort.shuffles - 1; left >= 0; left--) {
			shuffle(graph, root, (0.5 * left) / effort.shuffles, random);
		}

		yield;
	}
}
