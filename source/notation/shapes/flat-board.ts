// Boards on one line: six groups of seven, Kaggle's 42 numbers, or the UCI data set's 42 letters.
import {cellAt, cellCount, columnCount, columns, rowCount, rows} from '../../rules/board.js';
import {accept, type Result} from '../../rules/result.js';
import {boardOfGrid, type Grid, isSymbol} from '../boards/symbols.js';
import {type Fault, type Found, faultAt, type TextLine, type WrittenBoard} from '../written.js';

export function gridByRows(symbols: readonly string[]): Grid {
	return rows.map(row => symbols.slice(row * columnCount, (row + 1) * columnCount));
}

function gridByColumns(symbols: readonly string[]): Grid {
	return rows.toReversed().map(row => columns.map(column => symbols[cellAt(column, row)] ?? ''));
}

/** Only the groups, or the symbols of a known format, tell which way the cells run. */
function gridOf(text: string): Grid | 'unknown order' | undefined {
	const groups = text
		.split(/[\s/|,;]+/)
		.filter(Boolean)
		.map(group => [...group]);
	const isGrouped =
		groups.length === rowCount && groups.every(({length}) => length === columnCount);
	if (isGrouped && groups.flat().every(isSymbol)) return groups;

	const symbols = [...text.replace(/(?:win|loss|draw)\W*$/, '').replace(/[\s,;/[\]"']/g, '')];
	if (symbols.length !== cellCount || !symbols.every(isSymbol)) return undefined;
	const joined = symbols.join('');
	if (/^[012]+$/.test(joined)) return gridByRows(symbols);
	if (/^[xob]+$/.test(joined) && text.includes(',')) return gridByColumns(symbols);
	if (text.split('/').length === rowCount) return gridByRows(symbols);
	return /[\p{L}\p{So}]/u.test(joined) ? 'unknown order' : undefined;
}

export function findFlatBoards(lines: readonly TextLine[]): Result<Found, Fault> {
	const boards: WrittenBoard[] = [];
	const rest: TextLine[] = [];
	for (const {line, text} of lines) {
		const isLongEnough = text.length >= cellCount && text.length < 10 * cellCount;
		const grid = isLongEnough ? gridOf(text.replace(/^\w+ ?[:=]/, '')) : undefined;
		if (grid === 'unknown order') {
			return faultAt(
				line,
				'these 42 cells could run by rows or by columns; put / between the rows',
			);
		}

		const board = grid && boardOfGrid(grid, line);
		if (board && !board.ok) return board;
		if (board) boards.push(board.value);
		else rest.push({line, text});
	}

	return accept({boards, rest});
}
