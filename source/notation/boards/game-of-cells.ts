import {rowCount} from '../../rules/board.js';
import {type Game, gameOf} from '../../rules/game.js';
import {type Colour, colourNames, colours, opponentOf} from '../../rules/players.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import {count} from '../../text/words.js';
import {formatCell} from '../moves.js';
import {type Cells, findOrder, foursOf} from './find-order.js';

/** `message` is a short clause: "d3 has nothing under it". */
export type BoardRefusal = {readonly message: string} & (
	| {readonly kind: 'floating'; readonly cell: number}
	| {readonly kind: 'counts' | 'unreachable'}
	/** A game reaches the board, but only if `first` starts. */
	| {readonly kind: 'other-first'; readonly first: Colour}
);

export function discsOf(cells: Cells, colour: Colour): number {
	return cells.filter(cell => cell === colour).length;
}

function unreachable(cause: string): Result<never, BoardRefusal> {
	return refuse({kind: 'unreachable', message: `no game reaches this board: ${cause}`});
}

function gameBegunBy(cells: Cells, first: Colour): Game | undefined {
	const lead = discsOf(cells, first) - discsOf(cells, opponentOf(first));
	if (lead < 0) return undefined;
	const moves = findOrder(cells, lead > 0 ? first : opponentOf(first));
	return moves && gameOf(moves, first);
}

/** Whoever has a disc more began. With equal counts, a winner moved last, and so did not. */
function likelyFirst(cells: Cells, winner: Colour | undefined): Colour {
	const lead = discsOf(cells, 'red') - discsOf(cells, 'yellow');
	return lead < 0 || (lead === 0 && winner === 'red') ? 'yellow' : 'red';
}

/** A game that reaches a board, in an order that we make up. */
export function gameOfCells(cells: Cells, first?: Colour): Result<Game, BoardRefusal> {
	const cell = cells.findIndex((disc, at) => disc && at % rowCount > 0 && !cells[at - 1]);
	if (cell !== -1) {
		return refuse({kind: 'floating', cell, message: `${formatCell(cell)} has nothing under it`});
	}

	const [red, yellow] = [discsOf(cells, 'red'), discsOf(cells, 'yellow')];
	const counts = `${count(red, 'red disc')} and ${yellow} yellow`;
	if (Math.abs(red - yellow) > 1) {
		return refuse({kind: 'counts', message: `${counts} cannot come from taking turns`});
	}

	const winners = colours.filter(colour => foursOf(cells, colour).length > 0);
	if (winners.length > 1) return unreachable('both sides have four in a row');
	const starter = first ?? likelyFirst(cells, winners[0]);
	const game = gameBegunBy(cells, starter);
	if (game) return accept(game);

	const other = opponentOf(starter);
	if (gameBegunBy(cells, other)) {
		const cause = red === yellow ? 'no game reaches this board' : `there cannot be ${counts}`;
		const message = `${cause} if ${colourNames[starter]} starts`;
		return refuse({kind: 'other-first', first: other, message});
	}

	return unreachable(
		winners.length > 0 ? 'the four cannot have come last' : 'the discs cannot fall by turns',
	);
}
