import {cellAt, columnCount, columns, rows} from '../rules/board.js';
import type {Game} from '../rules/game.js';

const letters = {red: 'R', yellow: 'Y', empty: ' '} as const;

export function formatPlainBoard(game: Game): string {
	const lines = rows
		.toReversed()
		.map(row => columns.map(column => letters[game.cells[cellAt(column, row)] ?? 'empty']))
		.map(cells => `|${cells.join('|')}|`);
	return [...lines, '-'.repeat(columnCount * 2 + 1)].join('\n');
}
