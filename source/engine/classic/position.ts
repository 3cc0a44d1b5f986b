import {columnsOf} from '../../rules/board.js';
import type {Moves} from '../../rules/game.js';
import {standardRules} from '../../rules/rules.js';

/** A board as the kernel takes it; kernel/position.ts has the layout of the bits. */
export type Bitboards = {
	/** The discs of the player to move. */
	readonly mine: bigint;
	readonly filled: bigint;
	readonly discs: number;
};

const {columns: columnCount, rows: rowCount} = standardRules;
const bitsPerColumn: bigint = 8n;
const firstColumn: bigint = (1n << BigInt(rowCount)) - 1n;
const lineSteps: readonly bigint[] = [1n, bitsPerColumn - 1n, bitsPerColumn, bitsPerColumn + 1n];

export const emptyPosition: Bitboards = {mine: 0n, filled: 0n, discs: 0};

export function cellOf(column: number, row: number): bigint {
	return 1n << (BigInt(column) * bitsPerColumn + BigInt(row));
}

/** The cell where a disc would land, or 0 if the column is full. */
export function landingCell({filled}: Bitboards, column: number): bigint {
	const shift = BigInt(column) * bitsPerColumn;
	return (filled + (1n << shift)) & (firstColumn << shift);
}

export function canPlay(position: Bitboards, column: number): boolean {
	return landingCell(position, column) !== 0n;
}

export function openColumns(position: Bitboards): number[] {
	return columnsOf(standardRules).filter(column => canPlay(position, column));
}

export function play(position: Bitboards, column: number): Bitboards {
	const {mine, filled, discs} = position;
	return {mine: mine ^ filled, filled: filled | landingCell(position, column), discs: discs + 1};
}

export function positionOf(moves: Moves): Bitboards {
	return moves.reduce(play, emptyPosition);
}

export function winsAtOnce(position: Bitboards, column: number): boolean {
	const discs = position.mine | landingCell(position, column);
	return lineSteps.some(step => {
		const pairs = discs & (discs >> step);
		return (pairs & (pairs >> (2n * step))) !== 0n;
	});
}

function mirrorCells(cells: bigint): bigint {
	let mirrored = 0n;
	for (let column = 0n; column < columnCount; column++) {
		mirrored = (mirrored << bitsPerColumn) | ((cells >> (column * bitsPerColumn)) & 0xffn);
	}

	return mirrored;
}

export function mirror({mine, filled, discs}: Bitboards): Bitboards {
	return {mine: mirrorCells(mine), filled: mirrorCells(filled), discs};
}
