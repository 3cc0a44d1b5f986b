// What a card stands for. People's progress holds these ids, so never change their form.

import type {CourseMove, EndingKind} from '../../course/row.js';
import {formatMoves, parseMoves} from '../../notation/moves.js';
import {type Game, replay} from '../../rules/game.js';
import {colours} from '../../rules/players.js';

export type Mistake = {readonly board: Game; readonly column: number};

export const cardIds = {
	move: ({moveId}: Pick<CourseMove, 'moveId'>): string => `move-${moveId}`,
	/** The card of the move that an earlier course taught in its place. */
	formerMove: ({id}: Pick<CourseMove, 'id'>): string => `move-${id}`,
	ending: (kind: EndingKind): string => `ending-${kind}`,
	puzzle: (id: string): string => `puzzle-${id}`,
	/** The last of its moves is the mistake. */
	mistake: ({board, column}: Mistake): string =>
		`mistake-${board.first}-${formatMoves([...board.moves, column])}`,
} as const;

export function moveIdIn(cardId: string): string | undefined {
	return /^move-(.+)$/.exec(cardId)?.[1];
}

export function puzzleIdIn(cardId: string): string | undefined {
	return /^puzzle-(\w+)$/.exec(cardId)?.[1];
}

export function mistakeIn(cardId: string): Mistake | undefined {
	const [, name, digits] = /^mistake-(\w+)-([1-7]+)$/.exec(cardId) ?? [];
	const first = colours.find(colour => colour === name);
	if (!first || !digits) return undefined;
	const moves = parseMoves(digits);
	const before = replay(moves.slice(0, -1), {first});
	return before.ok && replay(moves, {first}).ok
		? {board: before.value, column: moves.at(-1) ?? 0}
		: undefined;
}
