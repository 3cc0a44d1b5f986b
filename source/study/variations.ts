// A game and the lines that were tried beside it.
import type {Moves} from '../rules/game.js';

type Branch = {readonly column: number; readonly children: readonly Branch[]};

export type Variations = {
	/** The first child at each step is the oldest, so the game comes before any line. */
	readonly tree: readonly Branch[];
	readonly game: Moves;
	/** The line that stepping follows, to its end. */
	readonly line: Moves;
	/** How many of its moves are on the board. */
	readonly at: number;
	/** Stepping back stops here: the order of earlier moves was made up. */
	readonly floor: number;
};

function graft(branches: readonly Branch[], [column, ...rest]: Moves): readonly Branch[] {
	if (column === undefined) return branches;
	const index = branches.findIndex(branch => branch.column === column);
	const grown = {column, children: graft(branches[index]?.children ?? [], rest)};
	return index === -1 ? [...branches, grown] : branches.with(index, grown);
}

function linesIn(branches: readonly Branch[]): Moves[] {
	if (branches.length === 0) return [[]];
	return branches.flatMap(({column, children}) => linesIn(children).map(rest => [column, ...rest]));
}

export function sharedLength(one: Moves, other: Moves): number {
	const index = one.findIndex((column, at) => other[at] !== column);
	return index === -1 ? one.length : index;
}

function startsWith(line: Moves, start: Moves): boolean {
	return sharedLength(start, line) === start.length;
}

export function variationsOf(
	game: Moves,
	floor: number = 0,
	lines: readonly Moves[] = [],
): Variations {
	return {tree: [game, ...lines].reduce(graft, []), game, line: game, at: game.length, floor};
}

export function movesOnBoard({line, at}: Variations): Moves {
	return line.slice(0, at);
}

/** Whether the board is one of the game's own. */
export function isOnGame({game, line, at}: Variations): boolean {
	return at <= sharedLength(game, line);
}

/** Every line but the game, oldest first at each fork. */
export function sideLines({tree, game}: Variations): Moves[] {
	return linesIn(tree).filter(line => !startsWith(game, line));
}

export function stepTo(variations: Variations, at: number): Variations {
	return {...variations, at: Math.max(variations.floor, Math.min(variations.line.length, at))};
}

/** Puts `moves` on the board. They join the tree, unless some line has them already. */
export function visit(variations: Variations, moves: Moves): Variations {
	const tree = graft(variations.tree, moves);
	const known = [variations.line, variations.game, ...linesIn(tree)];
	const line = known.find(each => startsWith(each, moves)) ?? moves;
	return {...variations, tree, line, at: moves.length};
}

/** Goes to the game at move `at` or, by default, to where the line left it. */
export function toGame(variations: Variations, at?: number): Variations {
	const {game, line} = variations;
	return stepTo(
		{...variations, line: game},
		at ?? Math.min(variations.at, sharedLength(game, line)),
	);
}

/** Deletes the side line that is being followed, and goes back to the game. */
export function deleteLine(variations: Variations): Variations {
	const others = sideLines(variations).filter((_, index) => index !== lineIndex(variations));
	return toGame({...variations, tree: [variations.game, ...others].reduce(graft, [])});
}

/** Which of the side lines is being followed, or -1 for the game. */
export function lineIndex(variations: Variations): number {
	return sideLines(variations).findIndex(line => line.join() === variations.line.join());
}

/** Goes to the next or previous line, at the first move in which it differs from this one. */
export function switchLine(variations: Variations, step: 1 | -1): Variations {
	const lines = [variations.game, ...sideLines(variations)];
	const line = lines.at((lineIndex(variations) + 1 + step) % lines.length) ?? variations.game;
	return stepTo({...variations, line}, sharedLength(line, variations.line) + 1);
}
