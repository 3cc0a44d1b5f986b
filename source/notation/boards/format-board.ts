import {columnsOf, gridOf} from '../../rules/board.js';
import {type Game, moverOf} from '../../rules/game.js';
import {colourNames} from '../../rules/players.js';
import {nameIfOther} from '../rules-name.js';

const symbols = {red: 'R', yellow: 'Y', empty: '.'} as const;

/** Each says enough to tell who began, which equal counts do not. */
function captionOf(game: Game): string {
	if (game.outcome === 'open') return `${colourNames[moverOf(game)]} to move`;
	if (game.outcome === 'draw') return `Draw, ${colourNames[game.first]} began`;
	return `${colourNames[game.outcome]} won`;
}

/** The rows, the columns' numbers and a caption. It reads back with the same side to move. */
export function formatBoard(game: Game): string {
	const drawn = gridOf(game.rules).map(row =>
		row.map(cell => symbols[game.cells[cell] ?? 'empty']),
	);
	const labels = columnsOf(game.rules).map(column => column + 1);
	const board = nameIfOther(game.rules);
	const caption = captionOf(game) + (board ? ` (${board})` : '');
	return [...[...drawn, labels].map(row => row.join(' ')), caption].join('\n');
}
