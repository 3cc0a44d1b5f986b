// Parts of the searches, for the tests and the tuner to call on their own.
import {cellsOfColumn, mostCells} from './board';
import {followUpBound} from './bounds';
import {root} from './game';
import {judge, judgeFor} from './judgement';
import {rateMoves} from './ordering';
import {filledAt, lastCellAt, noteThreats, theirThreatsAt} from './position';
import {raterFor} from './rating';
import {only, overlap} from './sets';
import {safeColumns} from './threats';

export function boundOfRoot(target: i32): i32 {
	return followUpBound(root, target);
}

export function safeColumnsOfRoot(): i32 {
	return safeColumns(filledAt(root), theirThreatsAt(root));
}

/** Sets the inputs of a judge, and says which. */
export function describeRoot(): i32 {
	judge(root);
	return judgeFor(root);
}

/** Sets the inputs of a rater, and says which. */
export function describeColumn(column: i32, target: i32): i32 {
	noteThreats(root, 1 << column);
	rateMoves(root, 1 << column, target, mostCells);
	return raterFor(root, target);
}

/** The move that left `empties` cells, on the line being searched. */
export function columnPlayedAt(empties: i32): i32 {
	let column = 0;
	while (!overlap(only(lastCellAt(empties)), cellsOfColumn(column))) column++;
	return column;
}
