// The order in which a node tries its moves. Each number of empty cells has its own ratings, so a
// node's outlive the searches of its children.
import {down, or} from './bits';
import {columnCount, mostCells, playableCells, upperRows} from './board';
import {habitOf} from './habits';
import {linesThrough} from './lines';
import {filledAt, lastCellAt, moveIn, myThreatsAt, threatsAfter} from './position';
import {rateByNetwork} from './rating';
import {count, firstOf, overlap} from './sets';

/** Searches that reach no further than this are too small to repay the network's time. */
export const mostReachByRule: i32 = 13;

// On the network's scale, where 256 makes a move e times as likely to be the best.
const threatBonus: i32 = 200;
const forcingBonus: i32 = 130;
const lineBonus: i32 = 20;
const wastedThreatPenalty: i32 = 1600;

// Lines of play that keep to the upper rows, and to the middle, transpose most often.
const upperRowBonus: i32 = 135;
const followUpBonus: i32 = 50;
const sidePenalty: i32 = 12;

const ratings: usize = memory.data((mostCells + 1) * 16 * 4, 64);

function slotOf(empties: i32, column: i32): usize {
	return ratings + (usize((empties << 4) + column) << 2);
}

function ruleOfThumb(empties: i32, column: i32, cell: i32): i32 {
	const move = moveIn(empties, column);
	const threats = threatsAfter(empties, column);
	return (
		count(threats) * threatBonus +
		i32(overlap(threats, playableCells(or(filledAt(empties), move)))) * forcingBonus +
		count(linesThrough(cell)) * lineBonus -
		i32(overlap(move, down(myThreatsAt(empties), 1))) * wastedThreatPenalty
	);
}

/** Rates `columns` for `bestOf`. Their threats must have been noted. */
export function rateMoves(empties: i32, columns: i32, target: i32, reach: i32): void {
	const isByRule = reach <= mostReachByRule;
	if (!isByRule) rateByNetwork(empties, columns, target, slotOf(empties, 0));

	const lastCell = lastCellAt(empties);
	for (let rest = columns; rest; rest &= rest - 1) {
		const column = ctz(rest);
		const move = moveIn(empties, column);
		const cell = firstOf(move);
		const slot = slotOf(empties, column);
		const rating = isByRule ? inline.always(ruleOfThumb(empties, column, cell)) : load<i32>(slot);
		const style =
			i32(overlap(move, upperRows())) * upperRowBonus +
			i32(cell === lastCell + 1) * followUpBonus -
			abs(2 * column + 1 - columnCount) * sidePenalty;
		store<i32>(slot, rating + style + inline.always(habitOf(empties, lastCell, cell)));
	}
}

export function putFirst(empties: i32, column: i32): void {
	store<i32>(slotOf(empties, column), 1 << 20);
}

/** Picks rather than sorts, since the first move is usually the last that is needed. */
export function bestOf(empties: i32, columns: i32): i32 {
	let best = i32.MIN_VALUE;
	for (let rest = columns; rest; rest &= rest - 1) {
		best = max(best, (load<i32>(slotOf(empties, ctz(rest))) << 4) | ctz(rest));
	}

	return best & 15;
}
