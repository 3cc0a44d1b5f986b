// What a player sees at a glance, with no thinking ahead.
import {cellAt, columnOf, rowOf} from '../../rules/board.js';
import {type Game, landingRow, moverOf} from '../../rules/game.js';
import {type Line, linesThrough} from '../../rules/lines.js';
import {type Colour, opponentOf} from '../../rules/players.js';

/** What a line is worth, by the discs that are in it already. */
const worthToBuild: readonly number[] = [1, 2, 4, 8];
const worthToBlock: readonly number[] = [0, 1, 3, 7];

function linesAt(game: Game, column: number): readonly Line[] {
	const row = landingRow(game, column);
	return row === undefined ? [] : linesThrough(game.rules, cellAt(column, row));
}

function discsIn(line: Line, game: Game, colour: Colour): number {
	return line.filter(cell => game.cells[cell] === colour).length;
}

export function isDiagonal([first = 0, second = 0]: Line): boolean {
	return columnOf(first) !== columnOf(second) && rowOf(first) !== rowOf(second);
}

function linesCompleted(game: Game, column: number, colour: Colour): Line[] {
	return linesAt(game, column).filter(line => discsIn(line, game, colour) === line.length - 1);
}

export function winsAtOnce(game: Game, column: number): boolean {
	return linesCompleted(game, column, moverOf(game)).length > 0;
}

/** The lines that the mover's opponent would complete by playing `column`. */
export function linesToBlock(game: Game, column: number): Line[] {
	return linesCompleted(game, column, opponentOf(moverOf(game)));
}

/** How good a move looks: the lines that it builds on and the lines that it spoils. At least 1. */
export function appealOf(game: Game, column: number): number {
	const mover = moverOf(game);
	let appeal = 1;
	for (const line of linesAt(game, column)) {
		const mine = discsIn(line, game, mover);
		const theirs = discsIn(line, game, opponentOf(mover));
		if (Math.max(mine, theirs) === line.length - 1) continue;
		if (theirs === 0) appeal += worthToBuild[mine] ?? 0;
		if (mine === 0) appeal += worthToBlock[theirs] ?? 0;
	}

	return appeal;
}
