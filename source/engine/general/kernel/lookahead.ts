// The search that judges: alpha-beta to a depth, with a judgement where it stops. It leaves out no
// move, so a value beyond `certain` is a proved win, by that much of a score or more.
import {hasSeveral, playableCells} from './board';
import {followUpBound} from './bounds';
import {atLeast, atMost, columnIn, depthIn, findEstimate, keepEstimate, valueIn} from './estimates';
import {canWinAtOnce, root} from './game';
import {reinforce} from './habits';
import {judge} from './judgement';
import {countNode, mustStop, schedulePoll, stopped} from './nodes';
import {bestOf, putFirst, rateMoves} from './ordering';
import {filledAt, keyAt, noteThreats, play, theirThreatsAt} from './position';
import {lossIn, winIn} from './scores';
import {overlap} from './sets';
import {safeColumns} from './threats';

export const certain: i32 = 10_000;
const mostJudged: i32 = certain / 2;

function valueOfScore(score: i32): i32 {
	return score === 0 ? 0 : score + (score > 0 ? certain : -certain);
}

/** The mover's value after the move just played. */
function valueOfMove(empties: i32, depth: i32, alpha: i32, beta: i32): i32 {
	const reply = lookAhead(empties - 1, depth - 1, -beta, -alpha);
	return reply === stopped ? stopped : -reply;
}

/** How much less deep to look at first, after a move that is rated `nth` and forces nothing. */
function reductionOf(nth: i32, depth: i32): i32 {
	if (nth === 0 || depth < 2) return 0;
	return 1 + i32(nth >= 3) + i32(nth >= 5 && depth >= 4) + i32(depth >= 6);
}

/** As `estimate`, but the mover must have no win at once. */
function lookAhead(empties: i32, depth: i32, floor: i32, beta: i32): i32 {
	countNode();

	// 1. The game may be all but over, or the opponent may have a strategy that needs no search.
	let columns = inline.always(safeColumns(filledAt(empties), theirThreatsAt(empties)));
	if (columns === 0) return valueOfScore(lossIn(1, empties));
	if (empties <= 2) return 0;
	const bound = followUpBound(empties, 1);
	const ceiling = valueOfScore(min(bound, winIn(2, empties)));
	if (ceiling <= floor || (bound < 0 && depth <= 0)) return ceiling;

	// 2. A forced move costs no depth.
	if (!hasSeveral(columns)) {
		noteThreats(empties, columns);
		play(empties, ctz(columns));
		const forced = valueOfMove(empties, depth + 1, floor, beta);
		return forced === stopped ? stopped : min(forced, ceiling);
	}

	if (depth <= 0) return min(max(-mostJudged, min(judge(empties), mostJudged)), ceiling);

	// 3. The table may know enough.
	const entry = findEstimate(keyAt(empties));
	const known = valueIn(entry);
	if (entry & atLeast && known >= beta && (depthIn(entry) >= depth || known > certain))
		return known;
	if (entry & atMost && known <= floor && (depthIn(entry) >= depth || known < -certain))
		return known;
	if (noteThreats(empties, columns)) return valueOfScore(winIn(2, empties));
	if (mustStop()) return stopped;

	// 4. Search the best move in full, and only check that the others are no better.
	rateMoves(empties, columns, 1 - (empties & 1), 4 * depth);
	if (entry & atLeast) putFirst(empties, columnIn(entry));
	const candidates = columns;
	let alpha = floor;
	let best = -stopped;
	let bestColumn = 0;
	for (let nth = 0; columns && alpha < beta; nth++) {
		const column = bestOf(empties, columns);
		columns ^= 1 << column;
		play(empties, column);
		const forces = overlap(theirThreatsAt(empties - 1), playableCells(filledAt(empties - 1)));
		const reduction = forces ? 0 : reductionOf(nth, depth);
		let value = alpha + 1;
		if (reduction > 0) value = valueOfMove(empties, depth - reduction, alpha, alpha + 1);
		if (value > alpha && value !== stopped)
			value = valueOfMove(empties, depth, alpha, nth > 0 ? alpha + 1 : beta);
		if (nth > 0 && value > alpha && value < beta) value = valueOfMove(empties, depth, alpha, beta);
		if (value === stopped) return stopped;
		if (value > best) {
			best = value;
			bestColumn = column;
			alpha = max(alpha, value);
		}
	}

	best = min(best, ceiling);
	if (best >= beta) reinforce(empties, bestColumn, candidates);
	const kind = (best > floor ? atLeast : 0) | (best < beta ? atMost : 0);
	keepEstimate(keyAt(empties), best, kind, depth, bestColumn);
	return best;
}

/** The mover's value, `depth` moves on. One that is not between `alpha` and `beta` is a bound. */
export function estimate(depth: i32, alpha: i32, beta: i32): i32 {
	schedulePoll();
	return canWinAtOnce() ? valueOfScore(winIn(1, root)) : lookAhead(root, depth, alpha, beta);
}
