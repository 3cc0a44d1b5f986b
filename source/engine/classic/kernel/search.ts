// Negamax with a null window: each search only asks whether the score reaches a target.
import {evenRowsBound, oddThreatBound} from './bounds';
import {noMove, reinforce} from './habits';
import {onCutoff, shouldStop} from './host';
import {bestOf, noteThreatsAfter, rateMoves, threatsAfter} from './ordering';
import {cellCount, count, hasSeveral, lowestBit, playableCells} from './position';
import {lossIn, unbounded, winIn} from './scores';
import {hashOf, lookUp, lowerBoundOf, record, upperBoundOf} from './table';
import {safeMoves, threatsOf} from './threats';

/** The result of a search that the host stopped. */
export const stopped: i32 = 100;

const nodesPerPoll: u64 = isDefined(TUNING) ? 16 : 4096;

let nodes: u64 = 0;
let nextPoll: u64 = nodesPerPoll;

export function nodeCount(): f64 {
	return f64(nodes);
}

/** As `probe`, but the mover must have no win at once. */
function search(
	mine: u64,
	filled: u64,
	myThreats: u64,
	theirThreats: u64,
	target: i32,
	lastMove: u64,
): i32 {
	const nodesBefore = nodes++;
	const discs = count(filled);
	const theirs = mine ^ filled;

	// 1. The game may be all but over, or too short for the target to be in doubt.
	let moves = safeMoves(filled, theirThreats);
	if (moves === 0) return lossIn(1, discs);
	if (discs >= cellCount - 2) return 0;
	if (lossIn(2, discs) >= target) return lossIn(2, discs);
	if (winIn(2, discs) < target) return winIn(2, discs);

	// 2. The opponent may have a strategy that needs no search.
	const ceiling =
		discs & 1
			? inline.always(oddThreatBound(mine, filled, theirThreats, target))
			: evenRowsBound(mine, filled, theirThreats, target);
	if (ceiling < target) return ceiling;

	// 3. A forced move is not worth a place in the table.
	if (!hasSeveral(moves)) {
		const threats = inline.always(threatsOf(mine | moves, filled | moves));
		const reply = search(theirs, filled | moves, theirThreats & ~moves, threats, 1 - target, moves);
		return reply === stopped ? stopped : -reply;
	}

	// 4. A move that leaves no safe reply is the quickest win that is left.
	for (let rest = moves; rest; rest &= rest - 1) {
		const move = lowestBit(rest);
		const threats = inline.always(threatsOf(mine | move, filled | move));
		if (inline.always(safeMoves(filled | move, threats)) === 0) return winIn(2, discs);
		noteThreatsAfter(discs, move, threats);
	}
	const quickest = max(winIn(3, discs), 0);
	if (quickest < target) return quickest;

	// 5. The table may know this position.
	const hash = inline.always(hashOf(mine, filled, discs));
	const entry = inline.always(lookUp(hash, discs));
	const lower = lowerBoundOf(entry);
	const upper = upperBoundOf(entry);
	if (lower >= target) return lower;
	if (upper < target) return upper;

	// 6. Or it may know that one move reaches the target, or that some do not.
	let proved = -unbounded;
	let best = -unbounded;
	for (let rest = moves; rest; rest &= rest - 1) {
		const move = lowestBit(rest);
		const childHash = inline.always(hashOf(theirs, filled | move, discs + 1));
		const child = inline.always(lookUp(childHash, discs + 1));
		const atMost = -lowerBoundOf(child);
		proved = max(proved, -upperBoundOf(child));
		best = select<i32>(max(best, atMost), best, atMost < target);
		moves ^= select<u64>(move, 0, atMost < target);
	}
	if (proved >= target) return proved;

	if (nodes >= nextPoll) {
		nextPoll = nodes + nodesPerPoll;
		if (shouldStop()) return stopped;
	}

	// 7. Search the other moves, the most promising first.
	rateMoves(moves, mine, filled, myThreats, theirThreats, discs, target, lastMove);
	const candidates = moves;
	while (moves) {
		const move = inline.always(bestOf(moves, discs));
		const threats = threatsAfter(discs, move);
		const reply = search(theirs, filled | move, theirThreats & ~move, threats, 1 - target, move);
		if (reply === stopped) return stopped;
		if (-reply >= target) {
			if (isDefined(TUNING)) onCutoff(mine, filled, target, f64(nodes - nodesBefore));
			reinforce(discs, lastMove, move, candidates);
			record(hash, discs, -reply, upper, nodes - nodesBefore);
			return -reply;
		}

		best = max(best, -reply);
		moves ^= move;
	}

	record(hash, discs, lower, best, nodes - nodesBefore);
	return best;
}

/**
 * A result of `target` or more is a lower bound on the score, and any other an upper bound. The
 * game must not be over.
 */
export function probe(mine: u64, filled: u64, target: i32): i32 {
	const myThreats = threatsOf(mine, filled);
	if (myThreats & playableCells(filled)) return winIn(1, count(filled));
	return search(mine, filled, myThreats, threatsOf(mine ^ filled, filled), target, noMove);
}
