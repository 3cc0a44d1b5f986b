// The rule by which a plan is played. docs/plans.md gives it in words.
import {columnOf, rowOf} from '../../rules/board.js';
import type {Pair, Terms} from '../prover.js';
import type {Board} from './board.js';
import {type ColumnSet, noColumns, only, setOf} from './column-set.js';

export type RuleStep = 'win' | 'block' | 'win-in-two' | 'pair' | 'on-top' | 'elsewhere';

/** The step that applies, and every column that it allows. */
export type Ruling = {readonly step: RuleStep; readonly columns: ColumnSet};

/** The moves that make two threats at once, or one on another. */
function winsInTwo(board: Board): ColumnSet {
	let wins = noColumns;
	for (const column of board.list(board.safe)) {
		board.play(column);
		if (board.blocks !== noColumns && board.safe === noColumns) wins |= only(column);
		board.undo();
	}

	return wins;
}

/** The column of the pair's other cell, if the last disc took one and that is still free. */
export function otherOfPair(board: Board, pair: Pair | undefined): ColumnSet {
	const side = pair?.indexOf(board.landingCell(board.lastColumn) - 1) ?? -1;
	const other = side === -1 ? undefined : pair?.[1 - side];
	const isFree = other !== undefined && board.landingCell(columnOf(other)) === other;
	return isFree ? only(columnOf(other)) : noColumns;
}

/** Leaves out each kind of hole in turn, unless that would leave none. Then it takes the highest. */
function elsewhere(board: Board, {key, pair}: Terms): ColumnSet {
	const paired = (pair ?? []).filter(cell => board.landingCell(columnOf(cell)) === cell);
	const reserved = setOf([...paired.map(columnOf), ...(key === undefined ? [] : [key])]);
	let left = board.open;
	for (const avoided of [board.underTheirs, board.underOwn, reserved, ~board.odd]) {
		left = left & ~avoided || left;
	}

	const rowIn = (column: number): number => rowOf(board.landingCell(column));
	const top = Math.max(...board.list(left).map(rowIn));
	return board.nearestMiddle(setOf(board.list(left).filter(column => rowIn(column) === top)));
}

/** For the plan's owner, who is to move. */
export function rulingOf(board: Board, terms: Terms): Ruling {
	const {wins, blocks, open, lastColumn} = board;
	if (wins !== noColumns) return {step: 'win', columns: wins};
	if (blocks !== noColumns) return {step: 'block', columns: blocks};
	const soon = winsInTwo(board);
	if (soon !== noColumns) return {step: 'win-in-two', columns: soon};
	const other = otherOfPair(board, terms.pair);
	if (other !== noColumns) return {step: 'pair', columns: other};
	if ((open & only(lastColumn)) !== noColumns) return {step: 'on-top', columns: only(lastColumn)};
	return {step: 'elsewhere', columns: elsewhere(board, terms)};
}
