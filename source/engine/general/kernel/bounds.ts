// Upper bounds on the mover's score, proved without search. The opponent, here the follower, splits
// the empty cells into pairs, and answers each move with the other cell of its pair. Most pairs are
// one cell on top of another, so the follower claims the upper one. A playable cell that is left
// over is a single; singles are even in number, and answer each other. The classic kernel's
// bounds.ts has a picture.
import {and, Bits, down, hasAny, or, without} from './bits';
import {
	allCells,
	cellsAbove,
	cellsFrom,
	cellsOfColumn,
	columnsOf,
	lowerRows,
	playableCells,
	upperRows,
} from './board';
import {
	cellsOfLine,
	hasVerticalLine,
	isEveryLineKnown,
	linesAvoiding,
	supportOfLine,
} from './lines';
import {filledAt, mineAt, theirsAt, theirThreatsAt} from './position';
import {unbounded, winIn, winLeaving} from './scores';
import {count, emptySet, firstOf, only} from './sets';

function hasLine(cells: Bits): bool {
	return hasAny(inline.always(linesAvoiding(without(allCells(), cells))));
}

/** The least that the follower scores if the mover makes no line first. */
function followersScore(theirs: Bits, claimed: Bits, claimedThreats: Bits): i32 {
	// The game ends at the latest when a line's highest cell is played, with all above it empty.
	let score = 0;
	for (let rows = allCells(); hasLine(or(theirs, and(claimed, rows))); score++) {
		rows = and(down(rows, 2), allCells());
	}

	// Or when the mover has nothing left but to play under a threat.
	if (!hasAny(claimedThreats)) return score;
	return max(score, winLeaving(count(cellsFrom(down(claimedThreats, 1))) - 2));
}

/**
 * The bound when the follower claims the cells of `claimedRows`. It gives up, with `unbounded`, as
 * soon as it cannot come out below `target`.
 */
function boundAgainst(empties: i32, claimedRows: Bits, target: i32): i32 {
	const filled = filledAt(empties);
	const theirs = theirsAt(empties);
	const playable = playableCells(filled);
	const singles = and(playable, claimedRows);
	const claimable = without(claimedRows, or(filled, playable));
	const claimedThreats = and(claimable, theirThreatsAt(empties));
	const reachable = without(allCells(), or(filled, cellsAbove(claimedThreats)));
	const claimed = and(claimable, reachable);
	const left = without(reachable, claimed);
	const movers = or(mineAt(empties), left);

	const followers = inline.always(followersScore(theirs, claimed, claimedThreats));
	let bound = -followers;
	if (bound >= target || hasVerticalLine(movers)) return unbounded;

	let pairedSingles = emptySet();
	let lines = inline.always(linesAvoiding(without(allCells(), movers)));
	while (hasAny(lines)) {
		const line = firstOf(lines);
		lines = without(lines, only(line));
		const support = supportOfLine(line);

		// The follower wins before the mover has had time for this line.
		const stacked = count(and(support, without(left, singles)));
		const score = winIn(stacked + ((count(and(support, singles)) + 1) >> 1), empties);
		if (score < followers || score <= bound) continue;

		// Building up to the line hands the follower one of their own.
		if (followers > 0 && hasLine(or(theirs, and(claimed, support)))) continue;

		// The line needs two singles, which the follower may choose to make a pair.
		const needed = and(cellsOfLine(line), singles);
		if (!hasAny(pairedSingles) && count(needed) > 1) {
			const first = only(firstOf(needed));
			pairedSingles = or(first, only(firstOf(without(needed, first))));
		}
		if (hasAny(pairedSingles) && !hasAny(without(pairedSingles, needed))) continue;

		if (score >= target) return unbounded;
		bound = score;
	}

	return bound;
}

/**
 * With an odd number of cells empty, the follower needs a threat on a lower row. It puts an odd
 * number out of reach, so the follower can claim that column's lower rows, and the others' upper.
 */
function lowerThreatBound(empties: i32, target: i32): i32 {
	const threats = without(theirThreatsAt(empties), playableCells(filledAt(empties)));
	for (let rest = columnsOf(and(threats, lowerRows())); rest; rest &= rest - 1) {
		const column = cellsOfColumn(ctz(rest));
		const claimedRows = or(without(upperRows(), column), and(lowerRows(), column));
		const bound = boundAgainst(empties, claimedRows, target);
		if (bound < target) return bound;
	}

	return unbounded;
}

/** An upper bound below `target`, or else `unbounded`. */
export function followUpBound(empties: i32, target: i32): i32 {
	if (!isEveryLineKnown()) return unbounded;
	return empties & 1
		? inline.always(lowerThreatBound(empties, target))
		: boundAgainst(empties, upperRows(), target);
}
