// Upper bounds on the mover's score, proved without search. The opponent, here the follower, adopts
// a fixed strategy, and we see what the mover can do against it.
//
// The strategy splits the empty cells into pairs, and answers each move with the other cell of its
// pair. Most pairs are one cell on top of another, so the follower claims the upper one. A playable
// cell that is left over is a single; singles are even in number, and answer each other.
//
//   f f f f f f f
//   m m m m m m m     f  claimed by the follower
//   f f f s f f f     m  left to the mover
//   m m m X m m m     s  a single, which either may get
//   f f s O f f f
//   m m O X m m m
import {cellsOfLine, hasVerticalLine, linesWithin, supportOfLine} from './lines';
import {
	allCells,
	bottomRow,
	cellsFrom,
	columnOf,
	count,
	evenRows,
	hasSeveral,
	lowestBit,
	lowestIndex,
	oddRows,
	playableCells,
} from './position';
import {unbounded, winIn, winLeaving} from './scores';

const lowestTwoRows: u64 = bottomRow * 0b000011;
const lowestFourRows: u64 = bottomRow * 0b001111;

/** The least that the follower scores if the mover makes no line first. */
function followersScore(theirs: u64, claimed: u64, claimedThreats: u64): i32 {
	let score = 0;
	if (linesWithin(theirs | claimed) === 0) return score;

	// The game ends at the latest when the line's highest cell is played, with all above it empty.
	if (linesWithin(theirs | (claimed & lowestTwoRows))) score = winLeaving(4);
	else if (linesWithin(theirs | (claimed & lowestFourRows))) score = winLeaving(2);
	else score = winLeaving(0);

	// Or when the mover has nothing left but to play under a threat.
	const shunned = cellsFrom(claimedThreats >> 1);
	return claimedThreats ? max(score, winLeaving(count(shunned) - 2)) : score;
}

/**
 * The bound when the follower claims the cells of `claimedRows`. It gives up, with `unbounded`, as
 * soon as it cannot come out below `target`.
 */
function boundAgainst(
	mine: u64,
	filled: u64,
	theirThreats: u64,
	claimedRows: u64,
	target: i32,
): i32 {
	const theirs = mine ^ filled;
	const playable = playableCells(filled);
	const singles = playable & claimedRows;
	const claimable = claimedRows & ~(filled | playable);
	const claimedThreats = claimable & theirThreats;
	const reachable = allCells & ~(filled | (cellsFrom(claimedThreats) & ~claimedThreats));
	const claimed = claimable & reachable;
	const left = reachable & ~claimed;

	const followers = inline.always(followersScore(theirs, claimed, claimedThreats));
	let bound = -followers;
	if (bound >= target || hasVerticalLine(mine | left)) return unbounded;

	const discs = count(filled);
	let pairedSingles: u64 = 0;
	for (let lines = linesWithin(mine | left); lines; lines &= lines - 1) {
		const line = lowestIndex(lines);
		const support = supportOfLine(line);

		// The follower wins before the mover has had time for this line.
		const moves = count(support & left & ~singles) + ((count(support & singles) + 1) >> 1);
		const score = winIn(moves, discs);
		if (score < followers || score <= bound) continue;

		// Building up to the line hands the follower one of their own.
		if (followers > 0 && linesWithin(theirs | (claimed & support))) continue;

		// The line needs two singles, which the follower may choose to make a pair.
		const needed = cellsOfLine(line) & singles;
		if (pairedSingles === 0 && hasSeveral(needed)) {
			pairedSingles = lowestBit(needed) | lowestBit(needed & (needed - 1));
		}
		if (pairedSingles !== 0 && (needed & pairedSingles) === pairedSingles) continue;

		if (score >= target) return unbounded;
		bound = score;
	}

	return bound;
}

/** With the first player to move, the second can claim the even rows. */
export function evenRowsBound(mine: u64, filled: u64, theirThreats: u64, target: i32): i32 {
	return boundAgainst(mine, filled, theirThreats, evenRows, target);
}

/**
 * With the second player to move, an odd number of cells is empty. A threat on an odd row puts an
 * odd number out of reach, so the first player can claim that column's odd rows, and the even rows
 * of the others.
 */
export function oddThreatBound(mine: u64, filled: u64, theirThreats: u64, target: i32): i32 {
	let threats = theirThreats & oddRows & ~playableCells(filled);
	while (threats) {
		const column = columnOf(lowestBit(threats));
		const bound = boundAgainst(mine, filled, theirThreats, evenRows ^ column, target);
		if (bound < target) return bound;
		threats &= ~column;
	}

	return unbounded;
}
