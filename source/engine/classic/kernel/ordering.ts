// The list of moves that a node has yet to try. There is one list for each number of discs, so a
// node's list outlives the searches of its children.
import {describeMove, describePosition} from './features';
import {habitOf} from './habits';
import {rateMove, sumPosition, weightsFor} from './network';
import {
	cellCount,
	count,
	evenRows,
	hasSeveral,
	lowestBit,
	lowestIndex,
	playableCells,
} from './position';

/** From here on, searches are too small to repay the network's time. */
const firstEndgameDisc: i32 = 28;

// On the network's scale, where 64 << 10 makes a move e times as likely to be the best.
const threatBonus: i32 = 48 << 10;
const forcingBonus: i32 = 32 << 10;
const wastedThreatPenalty: i32 = 400 << 10;

/** Lines of play that keep the columns even transpose into each other most often. */
const evenRowBonus: i32 = 28 << 10;

const threatsByMove: usize = memory.data(cellCount * 8 * 8, 8);
const ratings: usize = memory.data(cellCount * 8 * 4, 16);

function slotOf(discs: i32, move: u64): usize {
	return usize((discs << 3) + (lowestIndex(move) >> 3));
}

export function noteThreatsAfter(discs: i32, move: u64, threats: u64): void {
	store<u64>(slotOf(discs, move) << 3, threats, threatsByMove);
}

/** The mover's threats once `move` is made. */
export function threatsAfter(discs: i32, move: u64): u64 {
	return load<u64>(slotOf(discs, move) << 3, threatsByMove);
}

function ruleOfThumb(move: u64, filled: u64, myThreats: u64, threats: u64): i32 {
	const forcesReply = (threats & playableCells(filled | move)) !== 0;
	const isUnderOwnThreat = (myThreats & (move << 1)) !== 0;
	return (
		count(threats) * threatBonus +
		i32(forcesReply) * forcingBonus -
		i32(isUnderOwnThreat) * wastedThreatPenalty
	);
}

function noteRating(discs: i32, lastMove: u64, move: u64, rating: i32): void {
	const habit = inline.always(habitOf(discs, lastMove, move));
	const bonus = i32((move & evenRows) !== 0) * evenRowBonus;
	store<i32>(slotOf(discs, move) << 2, rating + habit + bonus, ratings);
}

/** Rates `moves` for `bestOf`. Their threats must have been noted. */
export function rateMoves(
	moves: u64,
	mine: u64,
	filled: u64,
	myThreats: u64,
	theirThreats: u64,
	discs: i32,
	target: i32,
	lastMove: u64,
): void {
	if (!hasSeveral(moves)) return;

	if (discs >= firstEndgameDisc) {
		for (let rest = moves; rest; rest &= rest - 1) {
			const move = lowestBit(rest);
			const rating = inline.always(ruleOfThumb(move, filled, myThreats, threatsAfter(discs, move)));
			inline.always(noteRating(discs, lastMove, move, rating));
		}

		return;
	}

	const network = weightsFor(discs);
	const features = inline.always(describePosition(mine, filled, myThreats, theirThreats, target));
	inline.always(sumPosition(network, features));
	for (let rest = moves; rest; rest &= rest - 1) {
		const move = lowestBit(rest);
		const threats = threatsAfter(discs, move);
		inline.always(describeMove(move, mine, filled, myThreats, theirThreats, threats));
		inline.always(noteRating(discs, lastMove, move, inline.always(rateMove(network))));
	}
}

/** Picks rather than sorts, since the first move is usually the last that is needed. */
export function bestOf(moves: u64, discs: i32): u64 {
	let best: u64 = 0;
	let bestRating = i32.MIN_VALUE;
	for (let rest = moves; rest; rest &= rest - 1) {
		const move = lowestBit(rest);
		const rating = load<i32>(slotOf(discs, move) << 2, ratings);
		best = select<u64>(move, best, rating >= bestRating);
		bestRating = max(rating, bestRating);
	}

	return best;
}
