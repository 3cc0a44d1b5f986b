// A threat is an empty cell that would complete a line.
import {and, Bits, down, hasAny, highToLow, lowToHigh, or, up, without} from './bits';
import {
	allCells,
	bitsPerColumn,
	columnsOf,
	connect,
	hasSeveral,
	lowColumns,
	playableCells,
} from './board';

/** The cells that have one of `discs` so many columns to their right, or left if negative. */
function beside(discs: Bits, columns: i32): Bits {
	const near = abs(columns) * bitsPerColumn;
	const far = lowColumns * bitsPerColumn - near;
	return columns > 0
		? or(down(discs, near), up(highToLow(discs), far))
		: or(up(discs, near), down(lowToHigh(discs), far));
}

/** The cells that have one of `discs` so many steps along a line that rises by `rise` a step. */
function along(discs: Bits, steps: i32, rise: i32): Bits {
	const cells = inline.always(beside(discs, steps));
	if (rise === 0) return cells;
	return steps * rise > 0 ? down(cells, abs(steps)) : up(cells, abs(steps));
}

function gapsAlong(discs: Bits, rise: i32, length: i32): Bits {
	const left1 = inline.always(along(discs, -1, rise));
	const right1 = inline.always(along(discs, 1, rise));
	const left2 = and(left1, inline.always(along(discs, -2, rise)));
	const right2 = and(right1, inline.always(along(discs, 2, rise)));
	if (length === 3) return or(or(left2, right2), and(left1, right1));

	const left3 = inline.always(along(discs, -3, rise));
	const right3 = inline.always(along(discs, 3, rise));
	if (length === 4) return or(and(left2, or(left3, right1)), and(right2, or(right3, left1)));

	const mostlyLeft = and(left3, or(inline.always(along(discs, -4, rise)), right1));
	const mostlyRight = and(right3, or(inline.always(along(discs, 4, rise)), left1));
	return or(and(left2, or(mostlyLeft, right2)), and(right2, mostlyRight));
}

/** `length` is a constant in each copy, and so is every shift. */
function gapsOf(discs: Bits, length: i32): Bits {
	let vertical = and(up(discs, 1), up(discs, 2));
	if (length > 3) vertical = and(vertical, up(discs, 3));
	if (length > 4) vertical = and(vertical, up(discs, 4));
	return or(
		or(vertical, inline.always(gapsAlong(discs, 0, length))),
		or(inline.always(gapsAlong(discs, 1, length)), inline.always(gapsAlong(discs, -1, length))),
	);
}

function gapsOfOtherLengths(discs: Bits): Bits {
	return connect === 3 ? inline.always(gapsOf(discs, 3)) : inline.always(gapsOf(discs, 5));
}

export function threatsOf(discs: Bits, filled: Bits): Bits {
	const gaps = connect === 4 ? inline.always(gapsOf(discs, 4)) : gapsOfOtherLengths(discs);
	return and(gaps, without(allCells(), filled));
}

/** The columns after which the opponent cannot win at once. */
export function safeColumns(filled: Bits, theirThreats: Bits): i32 {
	const playable = playableCells(filled);
	const safe = columnsOf(without(playable, down(theirThreats, 1)));
	if (!hasAny(and(playable, theirThreats))) return safe;
	const blocks = columnsOf(and(playable, theirThreats));
	return hasSeveral(blocks) ? 0 : blocks & safe;
}
