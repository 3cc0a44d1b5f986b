// What the network is told about a position and a move: lists of feature numbers.
import {linesThrough, linesWithCellAt, linesWithin} from './lines';
import {
	allCells,
	cellBits,
	cellsFrom,
	count,
	evenRows,
	lowestIndex,
	oddRows,
	playableCells,
} from './position';
import {winIn} from './scores';

// Each kind of feature has a range of numbers, which starts where the one before it ends.
const myThreat: i32 = 0;
const theirThreat: i32 = myThreat + cellBits;
const targetScore: i32 = theirThreat + cellBits;
const movesLeft: i32 = targetScore + 16;
const oddColumns: i32 = movesLeft + 16;
const moveCell: i32 = oddColumns + 8;
const newThreat: i32 = moveCell + cellBits; // A cell, or 64 for none.
const myLines: i32 = newThreat + 65; // This and the next five are each a `tally`.
const theirLines: i32 = myLines + 32;
const myLinesAbove: i32 = theirLines + 32;
const theirLinesAbove: i32 = myLinesAbove + 32;
const myParityLines: i32 = theirLinesAbove + 32;
const theirParityLines: i32 = myParityLines + 32;
const tactics: i32 = theirParityLines + 32; // Seven yes-or-no facts, a bit each.
export const featureCount: i32 = tactics + 128;

export const featuresPerMove: i32 = 9;
export const positionFeatures: usize = memory.data(128 * 4, 4);
export const moveFeatures: usize = memory.data(featuresPerMove * 4, 4);

// Lines of the position last described. An open line has discs of one player only, and a parity
// line is one that the player makes by getting the rows that fall to them in the end: the odd ones
// for the first player, the even ones for the second.
let myOpenOnes: u64 = 0;
let myOpenTwos: u64 = 0;
let theirOpenOnes: u64 = 0;
let theirOpenTwos: u64 = 0;
let myParity: u64 = 0;
let theirParity: u64 = 0;

/** Of lines that have up to three of `discs`, those with one or three. */
function linesWithOdd(discs: u64): u64 {
	return (
		inline.always(linesWithCellAt(discs, 0)) ^
		inline.always(linesWithCellAt(discs, 1)) ^
		inline.always(linesWithCellAt(discs, 2)) ^
		inline.always(linesWithCellAt(discs, 3))
	);
}

function linesWithSeveral(discs: u64): u64 {
	const a = inline.always(linesWithCellAt(discs, 0));
	const b = inline.always(linesWithCellAt(discs, 1));
	const c = inline.always(linesWithCellAt(discs, 2));
	const d = inline.always(linesWithCellAt(discs, 3));
	return (a & b) | (c & d) | ((a | b) & (c | d));
}

function setPositionFeature(nth: i32, feature: i32): void {
	store<i32>(usize(nth) << 2, feature, positionFeatures);
}

function setMoveFeature(nth: i32, feature: i32): void {
	store<i32>(usize(nth) << 2, feature, moveFeatures);
}

/** Adds a feature for each of `cells` to the position's, and returns the list's new length. */
function listCells(length: i32, kind: i32, cells: u64): i32 {
	let end = length;
	for (let rest = cells; rest; rest &= rest - 1) {
		setPositionFeature(end++, kind + lowestIndex(rest));
	}

	return end;
}

function clamp(value: i32, most: i32): i32 {
	return max(0, min(value, most));
}

/** Fills `positionFeatures`, and returns how many there are. */
export function describePosition(
	mine: u64,
	filled: u64,
	myThreats: u64,
	theirThreats: u64,
	target: i32,
): i32 {
	const theirs = mine ^ filled;
	const discs = count(filled);
	const empty = allCells ^ filled;
	const playable = playableCells(filled);

	const myOpen = linesWithin(mine | empty);
	const myOdd = inline.always(linesWithOdd(mine));
	const mySeveral = inline.always(linesWithSeveral(mine));
	myOpenOnes = myOpen & myOdd & ~mySeveral;
	myOpenTwos = myOpen & mySeveral & ~myOdd;

	const theirOpen = linesWithin(theirs | empty);
	const theirOdd = inline.always(linesWithOdd(theirs));
	const theirSeveral = inline.always(linesWithSeveral(theirs));
	theirOpenOnes = theirOpen & theirOdd & ~theirSeveral;
	theirOpenTwos = theirOpen & theirSeveral & ~theirOdd;

	const myRows = select<u64>(evenRows, oddRows, discs & 1);
	const myShare = (empty & myRows & ~cellsFrom(theirThreats & ~myRows)) | playable;
	const theirShare = (empty & ~myRows & ~cellsFrom(myThreats & myRows)) | playable;
	myParity = linesWithin(mine | myShare);
	theirParity = linesWithin(theirs | theirShare);

	const deadline = winIn(0, discs) - max(target, 1 - target);
	setPositionFeature(0, targetScore + clamp(target + 7, 15));
	setPositionFeature(1, movesLeft + clamp(deadline, 15));
	setPositionFeature(2, oddColumns + count(playable & evenRows));

	const length = inline.always(listCells(3, myThreat, myThreats));
	return inline.always(listCells(length, theirThreat, theirThreats));
}

/** One of 32 numbers, for the sizes of two sets of lines. */
function tally(few: u64, many: u64): i32 {
	return (min(count(few), 3) << 3) | min(count(many), 7);
}

/** Fills `moveFeatures` for a move in the position last described. */
export function describeMove(
	move: u64,
	mine: u64,
	filled: u64,
	myThreats: u64,
	theirThreats: u64,
	threatsAfter: u64,
): void {
	const cell = lowestIndex(move);
	const here = linesThrough(cell);
	const above = linesThrough(cell + 1);
	const urgent = threatsAfter & playableCells(filled | move);
	const gained = threatsAfter & ~myThreats & ~urgent;
	const flags =
		i32(urgent !== 0) |
		(i32((myThreats & (move << 1)) !== 0) << 1) |
		(i32((threatsAfter & (move << 2)) !== 0) << 2) |
		(i32((theirThreats & (move << 2)) !== 0) << 3) |
		(i32((mine & (move >> 1)) !== 0) << 4) |
		(i32((gained & oddRows & ~cellsFrom(theirThreats)) !== 0) << 5) |
		(i32((gained & evenRows & ~cellsFrom(theirThreats)) !== 0) << 6);

	setMoveFeature(0, moveCell + cell);
	setMoveFeature(1, newThreat + lowestIndex(threatsAfter & ~myThreats));
	setMoveFeature(2, myLines + tally(myOpenTwos & here, myOpenOnes & here));
	setMoveFeature(3, theirLines + tally(theirOpenTwos & here, theirOpenOnes & here));
	setMoveFeature(4, myLinesAbove + tally(myOpenTwos & above, myOpenOnes & above));
	setMoveFeature(5, theirLinesAbove + tally(theirOpenTwos & above, theirOpenOnes & above));
	setMoveFeature(6, myParityLines + tally(myParity & here, myParity & ~above));
	setMoveFeature(7, theirParityLines + tally(theirParity & here, theirParity & ~here));
	setMoveFeature(8, tactics + flags);
}
