// Tables with a header: a row for each disc, for each pair of discs, or for a whole game.

import type {Colour} from '../../rules/players.js';
import {accept, type Result} from '../../rules/result.js';
import {type Fault, type Found, faultAt, type TextLine} from '../written.js';
import {type Header, headerOf, type Role} from './table-header.js';
import {isMoveCell, readTable, type TableRow} from './table-moves.js';

const ruleLine: RegExp = /^[\s\p{Pd}|:+=,;"]*$/u;

/** The roles of the columns that hold the moves. */
function moveRolesOf(roles: readonly Role[]): readonly Role[] {
	const choices: Role[][] = [['red', 'yellow'], ['opener', 'replier'], ['column'], ['moves']];
	return choices.find(choice => choice.every(role => roles.includes(role))) ?? ['move'];
}

function isRowOf({roles}: Header, {cells}: TableRow): boolean {
	return moveRolesOf(roles).some(role => {
		const cell = cells[roles.indexOf(role)] ?? '';
		return role === 'moves' ? /^[\d ]+$/.test(cell) && cells.length > 1 : isMoveCell(cell);
	});
}

/** A number under no heading means that the header does not describe this row. */
function overflows({roles}: Header, {cells}: TableRow): boolean {
	const lastNamed = roles.findLastIndex(role => role !== 'unnamed');
	return cells.slice(lastNamed + 1).some(isMoveCell);
}

export function findTable(
	lines: readonly TextLine[],
	first: Colour | undefined,
): Result<Found, Fault> {
	const filled = lines.filter(({text}) => !ruleLine.test(text));
	for (const [index, {line, text}] of filled.entries()) {
		const header = text.length < 1000 ? headerOf(text) : undefined;
		const next = filled[index + 1];
		if (!header || !next) continue;
		const rowOf = ({line, text}: TextLine): TableRow => ({line, cells: header.cellsOf(text)});
		if (!isRowOf(header, rowOf(next)) || overflows(header, rowOf(next))) continue;

		// The table runs to its last row, so that a bad row within it is refused and not passed over.
		const below = filled
			.slice(index + 1)
			.filter(({text}) => !/^\s*# /.test(text))
			.map(rowOf);
		const isFilled = (row: TableRow): boolean =>
			isRowOf(header, row) || (/^\d+$/.test(row.cells[0] ?? '') && row.cells.length > 1);
		const rows = below.slice(0, below.findLastIndex(isFilled) + 1);
		const wide = rows.find(row => overflows(header, row));
		if (wide)
			return faultAt(wide.line, 'this row has more cells than the header; remove the extra');

		const game = readTable(
			{line, roles: header.roles, moveRoles: moveRolesOf(header.roles), rows},
			first,
		);
		if (!game.ok) return game;
		const end = rows.at(-1)?.line ?? line;
		return accept({
			games: [game.value],
			rest: lines.filter(each => each.line < line || each.line > end),
		});
	}

	return accept({rest: lines});
}
