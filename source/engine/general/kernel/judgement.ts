// How good a position looks for the mover, from threats, open lines and the rows that they need.
import {and, Bits, down, or, up, without} from './bits';
import {
	allCells,
	cellsAbove,
	cellsFrom,
	connect,
	lowerRows,
	playableCells,
	rowCount,
	upperRows,
} from './board';
import {countDiscsInLines, levelLines, linesAvoiding, linesLacking} from './lines';
import {runJudge, setInput} from './network';
import {filledAt, mineAt, myThreatsAt, theirsAt, theirThreatsAt} from './position';
import {count, countBoth, overlap} from './sets';

const sharedInputs: i32 = 8;
const inputsPerPlayer: i32 = 24;

/** The columns that hold any of `cells`. */
function countColumns(cells: Bits): i32 {
	return count(without(cells, cellsAbove(cells)));
}

/** `rows` are those that fall to the player if the columns fill up in turns. */
function describePlayer(
	first: i32,
	discs: Bits,
	filled: Bits,
	threats: Bits,
	othersThreats: Bits,
	rows: Bits,
): void {
	const empty = without(allCells(), filled);
	const playable = playableCells(filled);
	const later = without(empty, playable);
	const cutOff = or(up(othersThreats, 1), cellsAbove(without(othersThreats, rows)));
	const live = without(threats, cutOff);

	const open = linesAvoiding(or(without(filled, discs), or(cutOff, threats)));
	const due = and(open, linesAvoiding(without(empty, rows)));
	const undue = and(open, linesAvoiding(and(empty, rows)));
	const low = linesAvoiding(and(up(later, 1), later));
	const sheltered = linesAvoiding(playable);
	inline.always(countDiscsInLines(discs));
	const near = and(open, linesLacking(2));
	const far = and(open, linesLacking(3));

	setInput(first, count(open));
	setInput(first + 1, count(near));
	setInput(first + 2, count(far));
	setInput(first + 3, count(due));
	setInput(first + 4, countBoth(near, due));
	setInput(first + 5, countBoth(far, due));
	setInput(first + 6, countBoth(near, undue));
	setInput(first + 7, countBoth(far, undue));
	setInput(first + 8, countBoth(near, low));
	setInput(first + 9, countBoth(far, low));
	setInput(first + 10, countBoth(near, sheltered));
	setInput(first + 11, countBoth(and(near, due), sheltered));
	setInput(first + 12, countBoth(due, sheltered));
	setInput(first + 13, countBoth(near, levelLines()));
	setInput(first + 14, count(threats));
	setInput(first + 15, countBoth(live, down(threats, 1)));
	setInput(first + 16, countColumns(and(live, rows)));
	setInput(first + 17, countColumns(without(live, rows)));
	setInput(first + 18, count(cellsFrom(and(live, rows))));
	setInput(first + 19, count(cellsFrom(without(live, rows))));
	setInput(first + 20, countBoth(live, up(playable, 1)));
	setInput(first + 21, countBoth(playable, and(up(discs, 1), up(discs, 2))));
	setInput(first + 22, count(without(near, linesAvoiding(or(up(live, 1), down(live, 1))))));
	setInput(first + 23, i32(overlap(live, rows)));
}

/** What is worth having depends on who gets the last cell, and on whether the height is odd. */
export function judgeFor(empties: i32): i32 {
	return ((rowCount & 1) << 1) | (empties & 1);
}

/** 256 makes a win e times as likely as a loss. Neither player may have a win at once. */
export function judge(empties: i32): i32 {
	const filled = filledAt(empties);
	const myThreats = myThreatsAt(empties);
	const theirThreats = theirThreatsAt(empties);
	const myRows = empties & 1 ? upperRows() : lowerRows();
	const theirRows = without(allCells(), myRows);
	const playable = playableCells(filled);
	const shared = and(myThreats, theirThreats);

	setInput(0, 1);
	setInput(1, empties);
	setInput(2, i32(connect === 5));
	setInput(3, count(playable));
	setInput(4, countBoth(playable, upperRows()));
	setInput(5, countBoth(shared, upperRows()));
	setInput(6, countBoth(shared, lowerRows()));
	setInput(7, count(filled));
	describePlayer(sharedInputs, mineAt(empties), filled, myThreats, theirThreats, myRows);
	const second = sharedInputs + inputsPerPlayer;
	describePlayer(second, theirsAt(empties), filled, theirThreats, myThreats, theirRows);
	return runJudge(judgeFor(empties));
}
