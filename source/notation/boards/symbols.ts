import {cellAt, columns, rowCount, rows} from '../../rules/board.js';
import type {Colour} from '../../rules/players.js';
import {accept, type Result} from '../../rules/result.js';
import {quote} from '../../text/printable.js';
import {type Fault, faultAt, type WrittenBoard} from '../written.js';
import type {Cells} from './find-order.js';

type Role = Colour | 'empty';

/** Six rows of seven symbols, the top row first. */
export type Grid = readonly (readonly string[])[];

/** Some symbols are a disc on one board and a hole on the next. Their likelier role comes first. */
const symbolsByRoles: readonly (readonly [readonly Role[], readonly string[]])[] = [
	[['red'], ['x', 'r', '1', 'red', ...'🔴🟥❌▲']],
	[['yellow'], ['y', '2', '-1', 'yellow', ...'🟡🟨■']],
	[['empty'], ['', 'null', 'empty', ...'._-·•*+#e□◻▫⬜⬛🟦➖']],
	[['yellow', 'empty'], [...'o⭕']],
	[['empty', 'yellow'], [...'0b○◯⚪⚫🔵']],
];

function rolesOf(symbol: string): readonly Role[] {
	return symbolsByRoles.find(([, symbols]) => symbols.includes(symbol.toLowerCase()))?.[0] ?? [];
}

export function isSymbol(symbol: string): boolean {
	return rolesOf(symbol).length > 0;
}

export function isDisc(symbol: string): boolean {
	return isSymbol(symbol) && rolesOf(symbol)[0] !== 'empty';
}

/** Every way to give the symbols a role each, with no role given twice. */
function castings(symbols: readonly string[], taken: readonly Role[] = []): (readonly Role[])[] {
	const symbol = symbols[taken.length];
	if (symbol === undefined) return [taken];
	return rolesOf(symbol)
		.filter(role => !taken.includes(role))
		.flatMap(role => castings(symbols, [...taken, role]));
}

export function boardOfGrid(grid: Grid, line: number): Result<WrittenBoard, Fault> {
	const symbols = [...new Set(grid.flat().map(symbol => symbol.toLowerCase()))];
	const cellsOf = (roles: readonly Role[]): Cells => {
		const cells: (Colour | undefined)[] = [];
		for (const column of columns) {
			for (const row of rows) {
				const symbol = grid[rowCount - 1 - row]?.[column] ?? '';
				const role = roles[symbols.indexOf(symbol.toLowerCase())];
				cells[cellAt(column, row)] = role === 'empty' ? undefined : role;
			}
		}

		return cells;
	};

	const [likeliest, ...others] = castings(symbols).map(cellsOf);
	if (likeliest) return accept({line, meanings: [likeliest, ...others]});
	const unknown = grid.flat().find(symbol => !isSymbol(symbol));
	const cause = unknown
		? `${quote(unknown)} is neither a disc nor a hole`
		: `the symbols ${quote(symbols.join(' '))} are not one for each colour and one for holes`;
	return faultAt(line, `${cause}; draw the board with R, Y and a full stop`);
}
