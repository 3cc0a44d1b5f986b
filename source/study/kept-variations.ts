// Lines of analysis outlast the screen. They are kept under the game or board that they belong to.

import type {Position, Snapshot} from '../match/match.js';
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

type Played = Position & Partial<Pick<Snapshot, 'undone'>>;

/** Those of the game at every point, since it may have gone on, or back, since it was analysed. */
function keysOf({game, setUp = 0, undone = []}: Played): string[] {
	const whole = {game: gameOf([...game.moves, ...undone], game), setUp};
	const lengths = [...whole.game.moves.keys(), whole.game.moves.length].reverse();
	// Every game begins with the empty board, whose lines belong to none of them.
	const least = Math.min(game.moves.length, Math.max(1, setUp));
	return lengths.filter(length => length >= least).map(length => keyOf(whole, length));
}

export function loadVariations(store: VariationStore, played: Played): Moves[] {
	const {game, setUp = 0} = played;
	return [...new Set(keysOf(played).flatMap(key => store.get(key) ?? []))]
		.map(line => [...game.moves.slice(0, setUp), ...parseMoves(line)])
		.filter(moves => replay(moves, game).ok);
}

/** Lines that another screen has added since `before` stay too. */
export function saveVariations(
	store: VariationStore,
	played: Played,
	{before, after}: {readonly before: readonly Moves[]; readonly after: readonly Moves[]},
): void {
	const format = (moves: Moves): string => formatMoves(moves.slice(played.setUp));
	const [known, kept] = [before.map(format), after.map(format)];
	// A line's shorter self may be stored from earlier, and would bring it back.
	const isDeleted = (line: string): boolean =>
		known.some(each => each.startsWith(line)) && !kept.some(each => each.startsWith(line));
	for (const key of keysOf(played).filter(each => store.get(each)?.some(isDeleted)))
		store.change(key, (stored = []) => stored.filter(line => !isDeleted(line)));
	store.change(keyOf(played), (stored = []) => [
		...new Set([...kept, ...stored.filter(line => !known.includes(line))]),
	]);
}

/** After an undo and another move, the game no longer passes the point where its lines were kept. */
export function carryVariations(store: VariationStore, before: Played, after: Played): void {
	const {length} = before.game.moves;
	const [undone, played] = [before.undone?.[0], after.game.moves[length]];
	if (undone === undefined || played === undefined || after.undone?.length) return;
	const lines = loadVariations(store, before);
	if (lines.length > 0) saveVariations(store, after, {before: [], after: lines});
}
