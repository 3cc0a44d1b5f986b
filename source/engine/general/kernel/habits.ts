// Moves that have lately ended searches are tried sooner. They are likely to work again, and a
// player who always answers alike reaches fewer positions, so the table knows more of them.
import {lastCellAt, moveIn} from './position';
import {firstOf} from './sets';
import {habits} from './workspace';

const anyCell: i32 = 129;

/** What a move that always works adds to its rating, in general and as an answer to one cell. */
const generalBonus: i32 = 400;
const answerBonus: i32 = 600;

function slotOf(empties: i32, lastCell: i32, cell: i32): usize {
	return habits + (usize((lastCell << 8) | ((empties & 1) << 7) | cell) << 1);
}

export function habitOf(empties: i32, lastCell: i32, cell: i32): i32 {
	return (
		i32(load<i16>(slotOf(empties, anyCell, cell))) + i32(load<i16>(slotOf(empties, lastCell, cell)))
	);
}

function moveTowards(slot: usize, goal: i32): void {
	const bonus = i32(load<i16>(slot));
	store<i16>(slot, bonus + ((goal - bonus) >> 2));
}

/** Of the columns in `candidates`, `winner` was the one that ended the search. */
export function reinforce(empties: i32, winner: i32, candidates: i32): void {
	const lastCell = lastCellAt(empties);
	for (let rest = candidates; rest; rest &= rest - 1) {
		const cell = firstOf(moveIn(empties, ctz(rest)));
		const won = i32(ctz(rest) === winner);
		moveTowards(slotOf(empties, anyCell, cell), won * generalBonus);
		moveTowards(slotOf(empties, lastCell, cell), won * answerBonus);
	}
}
