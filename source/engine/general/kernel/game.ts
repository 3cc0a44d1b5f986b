// The game that the host sets up, move by move, before each search.
import {columnCount, connect, layOutBoard, playableCells, rowCount} from './board';
import {layOutLines} from './lines';
import {clearPosition, filledAt, myThreatsAt, noteThreats, play} from './position';
import {overlap} from './sets';
import {tagKeys} from './table';

/** The empty cells of the position that searches start from. */
export let root: i32 = 0;

export function startGame(columns: i32, rows: i32, lineLength: i32): void {
	if (columns !== columnCount || rows !== rowCount || lineLength !== connect) {
		layOutBoard(columns, rows, lineLength);
		layOutLines();
		tagKeys();
	}

	root = columns * rows;
	clearPosition(root);
}

/** The move must be legal, and must not end the game. */
export function drop(column: i32): void {
	noteThreats(root, 1 << column);
	play(root--, column);
}

export function canWinAtOnce(): bool {
	return overlap(myThreatsAt(root), playableCells(filledAt(root)));
}
