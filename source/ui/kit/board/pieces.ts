// What is in each place of a board, as the eye should see it.
import type {Mark} from '../../../coach/remark.js';
import {cellAt, columnOf, rowOf} from '../../../rules/board.js';
import {type Game, landingRow, lastDisc, type Moves, moverOf} from '../../../rules/game.js';
import type {Colour} from '../../../rules/players.js';
import {bandWidth, type Motion, type Scene} from './motions.js';

export type Cursor = {
	readonly column: number;
	readonly colour: Colour;
	/** It can move, but it is not its turn to drop. */
	readonly isWaiting?: boolean;
	/** For a cursor whose column changes while its screen does not render. */
	readonly subscribe?: (listener: () => void) => () => void;
};

export type BoardView = Scene & {
	readonly cursor?: Cursor | undefined;
	readonly motion?: Motion | undefined;
	readonly marks?: readonly Mark[] | undefined;
	/** Moves still to come, which are numbered from `firstGhost`. */
	readonly ghosts?: Moves | undefined;
	readonly firstGhost?: number | undefined;
};

const emptyKinds = [
	'hole',
	'landing',
	'threat',
	'both-threats',
	'better',
	'pair',
	'gets',
	'key',
	'line',
	'tried',
	'star',
] as const;
const discKinds = ['disc', 'last', 'winning', 'faded', 'played'] as const;
const kinds = [...emptyKinds, ...discKinds, 'ghost', 'held', 'waiting'] as const;

/** `held` and `waiting` are above the board. */
export type Piece = {
	readonly kind: (typeof kinds)[number];
	readonly colour: Colour;
	readonly number?: number;
};

export const hole: Piece = {kind: 'hole', colour: 'red'};

/** A small number that no other piece has. */
export function codeOf({kind, colour, number = 0}: Piece): number {
	return 2 * (number * kinds.length + kinds.indexOf(kind)) + (colour === 'red' ? 0 : 1);
}

export function isEmpty({kind}: Piece): boolean {
	return emptyKinds.some(empty => empty === kind);
}

export function isAbove({kind}: Piece): boolean {
	return kind === 'held' || kind === 'waiting';
}

function withMark(piece: Piece, {kind, colour}: Mark): Piece {
	if (!isEmpty(piece)) {
		if (kind === 'line') return {...piece, kind: 'winning'};
		return kind === 'played' ? {...piece, kind} : piece;
	}

	if (piece.kind === 'threat' && kind === 'threat' && piece.colour !== colour) {
		return {...piece, kind: 'both-threats'};
	}

	const isFree = piece.kind === 'hole' || piece.kind === 'landing';
	return isFree ? {kind: kind === 'played' ? 'tried' : kind, colour} : piece;
}

function addGhosts(pieces: Piece[], {game, ghosts = [], firstGhost = 1}: BoardView): void {
	const cells = game.cells.slice();
	for (const [index, column] of ghosts.entries()) {
		const cell = cellAt(column, landingRow({...game, cells}, column) ?? 0);
		const colour = moverOf(game, game.moves.length + index);
		cells[cell] = colour;
		pieces[cell] = {kind: 'ghost', colour, number: firstGhost + index};
	}
}

/** The discs alone, `rows` lower than they lie. */
function discsOf({cells, rules}: Game, rows: number = 0): Piece[] {
	return cells.map((_, cell) => {
		const row = rowOf(cell) + rows;
		const colour = row < rules.rows && cells[cellAt(columnOf(cell), row)];
		return colour ? {kind: 'disc', colour} : hole;
	});
}

export function piecesOf(view: BoardView): Piece[] {
	const {game, motion} = view;
	const winning: Piece = {kind: 'winning', colour: moverOf(game, game.moves.length - 1)};
	switch (motion?.kind) {
		case 'emptying':
			return discsOf(motion.game, motion.rows);
		case 'lighting': {
			const lit = game.winningCells.slice(0, motion.lit);
			return discsOf(game).map((piece, cell) => (lit.includes(cell) ? winning : piece));
		}
		case 'sweeping':
			return piecesInPlay(view).map((piece, cell) => {
				const behind = motion.front - columnOf(cell) - rowOf(cell);
				const isInBand = behind >= 0 && behind < bandWidth;
				return isInBand && isEmpty(piece) ? {...winning, kind: 'star'} : piece;
			});
		default:
			return piecesInPlay(view, motion?.row);
	}
}

/** `fallingRow` is the row that the last disc is passing, while it falls. */
function piecesInPlay(view: BoardView, fallingRow?: number): Piece[] {
	const {game, cursor, marks = []} = view;
	const isLit = game.winningCells.length > 0 && fallingRow === undefined;
	const pieces = game.cells.map((colour, cell): Piece => {
		if (!colour) return hole;
		if (!isLit) return {kind: 'disc', colour};
		return {kind: game.winningCells.includes(cell) ? 'winning' : 'faded', colour};
	});

	const landing = cursor && !cursor.isWaiting ? landingRow(game, cursor.column) : undefined;
	if (cursor && landing !== undefined && fallingRow === undefined) {
		pieces[cellAt(cursor.column, landing)] = {kind: 'landing', colour: cursor.colour};
	}

	if (!isLit) {
		for (const mark of marks) pieces[mark.cell] = withMark(pieces[mark.cell] ?? hole, mark);
	}

	addGhosts(pieces, view);

	const last = lastDisc(game);
	if (!last || isLit) return pieces;
	const rest = cellAt(last.column, last.row);
	const colour = moverOf(game, game.moves.length - 1);
	if (fallingRow !== undefined) {
		pieces[rest] = hole;
		pieces[cellAt(last.column, fallingRow)] = {kind: 'disc', colour};
	} else if (pieces[rest]?.kind === 'disc') pieces[rest] = {kind: 'last', colour};
	return pieces;
}
