// How likely each move is to settle a search cheaply, as a network sees it.
import {and, down, or, up, without} from './bits';
import {allCells, cellsFrom, cellsOfColumn, lowerRows, playableCells, upperRows} from './board';
import {countDiscsInLines, linesAvoiding, linesLacking, linesThrough} from './lines';
import {runRater, setInput} from './network';
import {
	filledAt,
	lastCellAt,
	mineAt,
	moveIn,
	myThreatsAt,
	theirsAt,
	theirThreatsAt,
	threatsAfter,
} from './position';
import {winIn} from './scores';
import {countBoth, firstOf, overlap} from './sets';

/** What matters in a move depends on whether the mover attacks, and on who gets the last cell. */
export function raterFor(empties: i32, target: i32): i32 {
	return (i32(target > 0) << 1) | (empties & 1);
}

/** Stores a rating for each of `columns` in the array `ratings`. */
export function rateByNetwork(empties: i32, columns: i32, target: i32, ratings: usize): void {
	const mine = mineAt(empties);
	const theirs = theirsAt(empties);
	const filled = filledAt(empties);
	const myThreats = myThreatsAt(empties);
	const theirThreats = theirThreatsAt(empties);
	const playable = playableCells(filled);
	const later = without(allCells(), or(filled, playable));
	const myRows = empties & 1 ? upperRows() : lowerRows();
	const theirRows = without(allCells(), myRows);

	// A line is open if it has none of the other's discs, and no cell just above a threat of theirs.
	const myOpen = inline.always(linesAvoiding(or(theirs, up(theirThreats, 1))));
	inline.always(countDiscsInLines(mine));
	const myNear = and(myOpen, linesLacking(2));
	const myFar = and(myOpen, linesLacking(3));
	const theirOpen = inline.always(linesAvoiding(or(mine, up(myThreats, 1))));
	inline.always(countDiscsInLines(theirs));
	const theirNear = and(theirOpen, linesLacking(2));
	const theirFar = and(theirOpen, linesLacking(3));

	// The lines that each makes by getting the rows that fall to them in the end.
	const notMine = and(later, or(theirRows, cellsFrom(and(theirThreats, theirRows))));
	const notTheirs = and(later, or(myRows, cellsFrom(and(myThreats, myRows))));
	const myDue = inline.always(linesAvoiding(or(theirs, notMine)));
	const theirDue = inline.always(linesAvoiding(or(mine, notTheirs)));

	const clear = without(allCells(), or(myThreats, cellsFrom(theirThreats)));
	const lastCell = lastCellAt(empties);
	const margin = max(target, 1 - target);
	setInput(0, 1);
	setInput(1, min(winIn(0, empties) - margin, 12));
	setInput(2, min(margin, 5));
	setInput(3, countBoth(playable, upperRows()));
	setInput(4, i32(overlap(myThreats, myRows)));
	setInput(5, i32(overlap(myThreats, theirRows)));
	setInput(6, i32(overlap(theirThreats, theirRows)));
	setInput(7, i32(overlap(theirThreats, myRows)));

	for (let rest = columns; rest; rest &= rest - 1) {
		const column = ctz(rest);
		const move = moveIn(empties, column);
		const cell = firstOf(move);
		const here = linesThrough(cell);
		const above = linesThrough(cell + 1);
		const threats = threatsAfter(empties, column);
		const urgent = playableCells(or(filled, move));
		const lasting = and(without(threats, urgent), clear);
		setInput(8, countBoth(myNear, here));
		setInput(9, countBoth(myFar, here));
		setInput(10, countBoth(theirNear, here));
		setInput(11, countBoth(theirFar, here));
		setInput(12, countBoth(myNear, above));
		setInput(13, countBoth(theirNear, above));
		setInput(14, countBoth(myDue, here));
		setInput(15, countBoth(theirDue, here));
		setInput(16, countBoth(myDue, above));
		setInput(17, countBoth(theirDue, above));
		setInput(18, countBoth(myOpen, here));
		setInput(19, i32(overlap(move, upperRows())));
		setInput(20, i32(overlap(move, down(myThreats, 1))));
		setInput(21, i32(overlap(move, down(threats, 2))));
		setInput(22, i32(overlap(move, down(theirThreats, 2))));
		setInput(23, i32(overlap(move, up(mine, 1))));
		setInput(24, i32(cell === lastCell + 1));
		setInput(25, i32(overlap(move, and(up(theirs, 1), up(theirs, 2)))));
		setInput(26, countBoth(later, cellsOfColumn(column)));
		setInput(27, i32(overlap(threats, urgent)));
		setInput(28, i32(overlap(lasting, myRows)));
		setInput(29, i32(overlap(lasting, theirRows)));
		setInput(30, i32(overlap(and(threats, cellsOfColumn(column)), later)));
		setInput(31, i32(overlap(threats, up(threats, 1))));
		const rating = inline.always(runRater(raterFor(empties, target)));
		store<i32>(ratings + (usize(column) << 2), rating);
	}
}
