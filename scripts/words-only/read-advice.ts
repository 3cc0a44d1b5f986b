// Turns the game's own sentences into moves. A sentence that it does not know is an error, so new
// wording cannot slip past unread.
import type {Grid} from './grid.js';
import {chainStarts, winsInTwo} from './threats.js';

/** Every column that one step allows, or none if it does not apply. */
type Step = (grid: Grid) => number[];

export type Advice = {
	/** The moves that it names, in order. */
	readonly named: number[];
	/** After those, the first of these that applies. With none, it tells the player no more. */
	readonly steps: Step[];
	goal: 'win' | 'draw';
	pair: readonly Hole[];
};

type Hole = {readonly column: number; readonly row: number};

const numbersIn = (text: string = ''): number[] =>
	(text.match(/\d/g) ?? []).map(n => Number(n) - 1);

const makeLine: Step = grid => grid.winsOf(grid.mover);

function otherOfPair(grid: Grid, pair: readonly Hole[]): number[] {
	const last = grid.moves.at(-1) ?? 0;
	const took = pair.find(({column, row}) => column === last && row === grid.height(last) - 1);
	const free = pair.filter(({column, row}) => took && grid.height(column) === row);
	return free.map(({column}) => column);
}

type Fault = (grid: Grid, column: number) => boolean;

function faultOf(words: string, {pair}: Advice, own: string): Fault {
	const [, colour] = /^just under a (red|yellow) (?:threat|one)$/.exec(words) ?? [];
	const named = numbersIn(words);
	if (colour)
		return (grid, column) =>
			grid.makesLine(colour === own ? grid.mover : 1 - grid.mover, column, 1);
	if (/^in row \d/.test(words)) return (grid, column) => named.includes(grid.height(column));
	if (!/^in (?:column \d|the pair|column \d or the pair)$/.test(words))
		throw new Error(`The words-only player cannot cross out: ${words}`);
	const holes = words.endsWith('the pair') ? pair : [];
	return (grid, column) =>
		named.includes(column) ||
		holes.some(hole => hole.column === column && hole.row === grid.height(column));
}

function crossingOut(faults: readonly Fault[]): Step {
	return grid =>
		faults.reduce((left, has) => {
			const rest = left.filter(column => !has(grid, column));
			return rest.length > 0 ? rest : left;
		}, grid.open);
}

/** Narrows the last step to its columns that score least. */
function preferring({steps}: Advice, score: (grid: Grid, column: number) => number): void {
	const step = steps.pop();
	steps.push(grid => {
		const left = step?.(grid) ?? [];
		return left.filter(column => left.every(other => score(grid, other) >= score(grid, column)));
	});
}

type Reading = [RegExp, (advice: Advice, text: string, colour: string) => unknown];

function name(advice: Advice, text: string): void {
	advice.named.push(...numbersIn(text));
}

const readings: readonly Reading[] = [
	[
		/^Column (\d) (?:blocks a threat, and also )?(?:makes (?:a threat|sure of a \w+|three|four|five)|starts a (?:chain of threats|plan that (?:wins|never loses)))$/,
		name,
	],
	[
		/^Column (\d) (?:threatens columns .* at once|leaves two threats in column \d, one above the other)$/,
		name,
	],
	[/^\w+ go(?:es)? on in (column \d(?:, then \d)*)$/, name],
	[
		/^\w+ must (?:block, and then|keep blocking, while) \w+ plays? (column \d(?:, then \d)*)$/,
		name,
	],
	[
		/^\w+ starts? the plan with (column \d(?:, then \d)*)$/,
		(advice, text) => advice.named.splice(0, Infinity, ...numbersIn(text)),
	],
	[
		/^(?:\w+ must block each time, until \w+ can make \w+|\w+ can block only one|When \w+ blocks? the lower one, \w+ wins? on top)$/,
		({steps}) => steps.push(makeLine),
	],
	[
		/^Whatever \w+ plays? next, \w+ can win with a chain of threats$/,
		({steps}) => steps.push(grid => chainStarts(grid)),
	],
	[
		/^The pair of holes is (.*)$/,
		(advice, text) => {
			const [left = 0, low = 0, right = 0, high = 0] = numbersIn(text);
			advice.pair = [
				{column: left, row: low},
				{column: right, row: high},
			];
		},
	],
	[/^Make (?:three|four|five)$/, ({steps}) => steps.push(makeLine)],
	[
		/^Block \w+'s (?:three|four|five)$/,
		({steps}) => steps.push(grid => grid.winsOf(1 - grid.mover)),
	],
	[/^Win in two moves$/, ({steps}) => steps.push(winsInTwo)],
	[
		/^If \w+ has just taken one hole of the pair, take the other$/,
		advice => advice.steps.push(grid => otherOfPair(grid, advice.pair)),
	],
	[
		/^Play on top of \w+'s last disc$/,
		({steps}) => steps.push(grid => grid.open.filter(column => column === grid.moves.at(-1))),
	],
	[
		/^Cross out these holes in turn, unless none would be left: (.*)$/,
		(advice, text, colour) =>
			advice.steps.push(crossingOut(text.split('; ').map(words => faultOf(words, advice, colour)))),
	],
	[
		/^Of the rest, take the highest$/,
		advice => preferring(advice, (grid, column) => -grid.height(column)),
	],
	[
		/^If two are level, take the nearer to the middle$/,
		advice => preferring(advice, ({shape}, column) => Math.abs(column - (shape.columns - 1) / 2)),
	],
];

/** These describe, or say only what "can" be done. They tell the player to do nothing. */
const descriptions: readonly RegExp[] = [
	/^That starts a plan that (?:wins|never loses)$/,
	/^\w+ follows? a rule, mostly playing on top$/,
	/^\w+ can then (?:win|draw), mostly by playing on top of \S+ discs$/,
	/^Whatever \w+ plays? next, \w+ can win (?:within \d+ turns|with a chain of threats, or mostly by playing on top of \S+ discs)$/,
	/^(?:Picture the board if|In columns? \d|\w+ gets? the rest|That gives|It gives|The key column is)/,
	/^(?:This is \w+'s rule|Each turn, do the first of these that you can|Play elsewhere)$/,
];

/** `colour` is the player's, in lower case. */
export function readAdvice(words: string, colour: string): Advice {
	const goal = /never loses|sure of a draw/.test(words) ? 'draw' : 'win';
	const advice: Advice = {named: [], steps: [], goal, pair: []};
	for (const sentence of words.replace(/\.$/, '').split('. ')) {
		const reading = readings.find(([pattern]) => pattern.test(sentence));
		if (reading) reading[1](advice, reading[0].exec(sentence)?.[1] ?? '', colour);
		else if (!descriptions.some(pattern => pattern.test(sentence)))
			throw new Error(`The words-only player cannot read: ${sentence}`);
	}

	return advice;
}

/** Every move that the words allow, once `made` moves have been made by them. */
export function movesAllowed({named, steps}: Advice, grid: Grid, made: number): number[] {
	const next = named[made];
	// "Must block" says that a threat which is left open wins.
	const wins = made > 0 ? makeLine(grid) : [];
	if (next !== undefined) return wins.length > 0 ? wins : [next];
	for (const step of steps) {
		const columns = step(grid);
		if (columns.length > 0) return columns;
	}

	return [];
}
