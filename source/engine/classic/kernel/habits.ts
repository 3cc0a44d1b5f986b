// Moves that have lately ended searches are tried sooner. They are likely to work again, and a
// player who always answers alike reaches fewer positions, so the table knows more of them.
import {lowestBit, lowestIndex} from './position';

/** No cell has these bits. */
export const noMove: u64 = u64(1) << 62;
const anyMove: u64 = u64(1) << 63;

/** What a move that always works adds to its rating, in general and as an answer to one cell. */
const generalBonus: i32 = 64 << 10;
const answerBonus: i32 = 96 << 10;

/** A bonus for each player, cell just played and cell to play. */
const bonuses: usize = memory.data(2 * 64 * 64 * 4, 64);

function slotOf(discs: i32, lastMove: u64, move: u64): usize {
	return usize(((discs & 1) << 12) | (lowestIndex(lastMove) << 6) | lowestIndex(move)) << 2;
}

export function habitOf(discs: i32, lastMove: u64, move: u64): i32 {
	return (
		load<i32>(inline.always(slotOf(discs, anyMove, move)), bonuses) +
		load<i32>(inline.always(slotOf(discs, lastMove, move)), bonuses)
	);
}

function moveTowards(slot: usize, goal: i32): void {
	const bonus = load<i32>(slot, bonuses);
	store<i32>(slot, bonus + ((goal - bonus) >> 2), bonuses);
}

/** Of `candidates`, `winner` was the move that reached the target. */
export function reinforce(discs: i32, lastMove: u64, winner: u64, candidates: u64): void {
	for (let rest = candidates; rest; rest &= rest - 1) {
		const move = lowestBit(rest);
		const won = i32(move === winner);
		inline.always(moveTowards(inline.always(slotOf(discs, anyMove, move)), won * generalBonus));
		inline.always(moveTowards(inline.always(slotOf(discs, lastMove, move)), won * answerBonus));
	}
}
