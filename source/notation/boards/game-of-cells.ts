import {rowOf} from '../../rules/board.js';
import {type Discs, type Game, gameOf} from '../../rules/game.js';
import {type Colour, colourNames, colours, opponentOf} from '../../rules/players.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import {lineWord} from '../../rules/rules.js';
import {count} from '../../text/words.js';
import {formatCell} from '../moves.js';
import {findOrder, madeLines} from './find-order.js';

/** `message` is a short clause: "d3 has nothing under it". */
export type BoardRefusal = {readonly message: string} & (
	| {readonly kind: 'floating' | 'counts' | 'unreachable' | 'too-hard'}
	/** A game reaches the board, but only if `first` starts. */
	| {readonly kind: 'other-first'; readonly first: Colour}
);

export function discsOf({cells}: Discs, colour: Colour): number {
	return cells.filter(cell => cell === colour).length;
}

function unreachable(cause: string): Result<never, BoardRefusal> {
	return refuse({kind: 'unreachable', message: `this board cannot happen in a game: ${cause}`});
}

function gameBegunBy(discs: Discs, first: Colour): Game | 'none' | 'gave-up' {
	const lead = discsOf(discs, first) - discsOf(discs, opponentOf(first));
	if (lead < 0) return 'none';
	const moves = findOrder(discs, lead > 0 ? first : opponentOf(first));
	return typeof moves === 'string' ? moves : gameOf(moves, {rules: discs.rules, first});
}

/** Whoever has a disc more began. With equal counts, a winner moved last, and so did not. */
function likelyFirst(discs: Discs, winner: Colour | undefined): Colour {
	const lead = discsOf(discs, 'red') - discsOf(discs, 'yellow');
	return lead < 0 || (lead === 0 && winner === 'red') ? 'yellow' : 'red';
}

/** A game that reaches a board, in an order that we make up. */
export function gameOfCells(discs: Discs, first?: Colour): Result<Game, BoardRefusal> {
	const {rules, cells} = discs;
	const cell = cells.findIndex((disc, at) => disc && rowOf(at) > 0 && !cells[at - 1]);
	if (cell !== -1) {
		return refuse({kind: 'floating', message: `${formatCell(cell)} has nothing under it`});
	}

	const [red, yellow] = [discsOf(discs, 'red'), discsOf(discs, 'yellow')];
	const counts = `${count(red, 'red disc')} and ${yellow} yellow`;
	if (Math.abs(red - yellow) > 1) {
		return refuse({kind: 'counts', message: `${counts} cannot happen if the players take turns`});
	}

	const winners = colours.filter(colour => madeLines(discs, colour).length > 0);
	if (winners.length > 1) return unreachable(`both sides have ${lineWord(rules)} in a row`);
	const starter = first ?? likelyFirst(discs, winners[0]);
	const game = gameBegunBy(discs, starter);
	if (game === 'gave-up')
		return refuse({
			kind: 'too-hard',
			message: 'the moves that made this board are too hard to work out',
		});
	if (game !== 'none') return accept(game);

	const other = opponentOf(starter);
	if (typeof gameBegunBy(discs, other) !== 'string') {
		const cause = red === yellow ? 'this board cannot happen' : `there cannot be ${counts}`;
		const message = `${cause} if ${colourNames[starter]} starts`;
		return refuse({kind: 'other-first', first: other, message});
	}

	return unreachable(
		winners.length > 0
			? `the ${lineWord(rules)} cannot have been the last move`
			: 'players who take turns cannot stack the discs like this',
	);
}
