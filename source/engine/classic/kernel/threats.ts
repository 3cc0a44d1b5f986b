// A threat is an empty cell that would complete a line.
import {allCells, bitsPerColumn, hasSeveral, playableCells} from './position';

function gapsAlong(discs: u64, step: u64): u64 {
	const twoBefore = (discs << step) & (discs << (2 * step));
	const twoAfter = (discs >> step) & (discs >> (2 * step));
	return (
		(twoBefore & ((discs << (3 * step)) | (discs >> step))) |
		(twoAfter & ((discs >> (3 * step)) | (discs << step)))
	);
}

export function threatsOf(discs: u64, filled: u64): u64 {
	const gaps =
		((discs << 1) & (discs << 2) & (discs << 3)) |
		inline.always(gapsAlong(discs, bitsPerColumn - 1)) |
		inline.always(gapsAlong(discs, bitsPerColumn)) |
		inline.always(gapsAlong(discs, bitsPerColumn + 1));
	return gaps & (allCells ^ filled);
}

/** The moves after which the opponent cannot win at once. */
export function safeMoves(filled: u64, theirThreats: u64): u64 {
	const playable = playableCells(filled);
	const blocks = playable & theirThreats;
	const moves = select<u64>(blocks, playable, blocks !== 0) & ~(theirThreats >> 1);
	return select<u64>(0, moves, hasSeveral(blocks));
}
