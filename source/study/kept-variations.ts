// Lines of analysis outlast the screen. They are kept under the game or board that they belong to.

import type {Position} from '../match/match.js';
import {formatMoves, parseMoves} from '../notation/moves.js';
import {rulesAsJson} from '../notation/rules-name.js';
import {cellAt, columnsOf, rowsOf} from '../rules/board.js';
import {gameOf, type Moves, replay} from '../rules/game.js';

/** Lines are columns from 1, from the empty board or the one that was set up. A key can name a file. */
export type VariationStore = {
	readonly get: (key: string) => readonly string[] | undefined;
	readonly change: (key: string, change: (lines?: readonly string[]) => readonly string[]) => void;
};

/** Any order of moves may have been made up for a board, so its discs name it. */
function keyOf({game, setUp = 0}: Position, length: number = game.moves.length): string {
	const {cells} = gameOf(game.moves.slice(0, setUp), game);
	const {rules} = game;
	const stacks = columnsOf(rules).map(column =>
		rowsOf(rules)
			.map(row => cells[cellAt(column, row)]?.[0])
			.join(''),
	);
	const board = setUp > 0 ? stacks : [];
	const named = Object.values(rulesAsJson(rules));
	return [...named, game.first, ...board, formatMoves(game.moves.slice(setUp, length))].join('-');
}

/** A game that has gone on since it was analysed still has its lines. */
export function loadVariations(store: VariationStore, position: Position): Moves[] {
	const {game, setUp = 0} = position;
	let length: number = game.moves.length;
	let lines = store.get(keyOf(position));
	// Every game begins with the empty board, whose lines belong to none of them.
	while (!lines && --length >= Math.max(1, setUp)) lines = store.get(keyOf(position, length));
	return (lines ?? [])
		.map(line => [...game.moves.slice(0, setUp), ...parseMoves(line)])
		.filter(moves => replay(moves, game).ok);
}

/** Lines that another screen has added since `before` stay too. */
export function saveVariations(
	store: VariationStore,
	position: Position,
	{before, after}: {readonly before: readonly Moves[]; readonly after: readonly Moves[]},
): void {
	const format = (moves: Moves): string => formatMoves(moves.slice(position.setUp));
	const known = new Set(before.map(format));
	store.change(keyOf(position), (stored = []) => [
		...new Set([...after.map(format), ...stored.filter(line => !known.has(line))]),
	]);
}
