import {cellAt, columns, rows} from '../../rules/board.js';
import {type Game, moverOf} from '../../rules/game.js';
import {colourNames} from '../../rules/players.js';

const symbols = {red: 'R', yellow: 'Y', empty: '.'} as const;

/** Each says enough to tell who began, which equal counts do not. */
function captionOf(game: Game): string {
	if (game.outcome === 'open') return `${colourNames[moverOf(game)]} to move`;
	if (game.outcome === 'draw') return `Draw, ${colourNames[game.first]} began`;
	return `${colourNames[game.outcome]} won`;
}

/** Six rows, the columns' numbers and a caption. It reads back with the same side to move. */
export function formatBoard(game: Game): string {
	const drawn = rows
		.toReversed()
		.map(row => columns.map(column => symbols[game.cells[cellAt(column, row)] ?? 'empty']));
	const labels = columns.map(column => column + 1);
	return [...[...drawn, labels].map(row => row.join(' ')), captionOf(game)].join('\n');
}
