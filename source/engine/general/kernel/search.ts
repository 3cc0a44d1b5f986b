// The exact search: negamax with a null window, which only asks whether the score reaches a target.
import {or} from './bits';
import {hasSeveral} from './board';
import {followUpBound} from './bounds';
import {canWinAtOnce, root} from './game';
import {reinforce} from './habits';
import {onCutoff} from './host';
import {noteInterruption, preferInterruptedMove} from './interruptions';
import {countNode, mustStop, nodes, schedulePoll, stopped} from './nodes';
import {bestOf, mostReachByRule, rateMoves} from './ordering';
import {filledAt, keyAt, moveIn, noteThreats, play, theirsAt, theirThreatsAt} from './position';
import {lossIn, reachOf, unbounded, winIn} from './scores';
import {hashOf, keyOf, lookUp, lowerBoundOf, record, upperBoundOf} from './table';
import {safeColumns} from './threats';

/** As `probe`, but the mover must have no win at once. */
function search(empties: i32, target: i32): i32 {
	const nodesBefore = nodes;
	countNode();

	// 1. The game may be all but over, or too short for the target to be in doubt.
	let columns = inline.always(safeColumns(filledAt(empties), theirThreatsAt(empties)));
	if (columns === 0) return lossIn(1, empties);
	if (empties <= 2) return 0;
	if (lossIn(2, empties) >= target) return lossIn(2, empties);
	if (winIn(2, empties) < target) return winIn(2, empties);

	// 2. The opponent may have a strategy that needs no search.
	const ceiling = inline.always(followUpBound(empties, target));
	if (ceiling < target) return ceiling;

	// 3. A move that leaves no safe reply is the quickest win that is left.
	if (noteThreats(empties, columns)) return winIn(2, empties);
	const quickest = max(winIn(3, empties), 0);
	if (quickest < target) return quickest;

	// 4. A forced move is not worth a place in the table.
	if (!hasSeveral(columns)) {
		inline.always(play(empties, ctz(columns)));
		const reply = search(empties - 1, 1 - target);
		return reply === stopped ? stopped : -reply;
	}

	// 5. The table may know this position.
	const reach = reachOf(target, empties);
	const entry = inline.always(lookUp(keyAt(empties), reach));
	const lower = lowerBoundOf(entry);
	const upper = upperBoundOf(entry);
	if (lower >= target) return lower;
	if (upper < target) return upper;

	// 6. Or it may know that one move reaches the target, or that some do not.
	let proved = -unbounded;
	let best = -unbounded;
	for (let rest = columns; rest; rest &= rest - 1) {
		const filled = or(filledAt(empties), moveIn(empties, ctz(rest)));
		const child = inline.always(lookUp(keyOf(theirsAt(empties), filled, empties - 1), reach - 1));
		const atMost = -lowerBoundOf(child);
		proved = max(proved, -upperBoundOf(child));
		best = select<i32>(max(best, atMost), best, atMost < target);
		columns ^= i32(atMost < target) << ctz(rest);
	}
	if (proved >= target) return proved;
	if (mustStop()) return stopped;

	// 7. Search the other moves, the most promising first.
	const hash = hashOf(keyAt(empties));
	if (hasSeveral(columns)) rateMoves(empties, columns, target, reach);
	preferInterruptedMove(empties, hash);
	const candidates = columns;
	while (columns) {
		const column = bestOf(empties, columns);
		inline.always(play(empties, column));
		const reply = search(empties - 1, 1 - target);
		if (reply === stopped) {
			noteInterruption(empties, hash, column);
			return stopped;
		}

		if (-reply >= target) {
			if (isDefined(TUNING) && reach > mostReachByRule)
				onCutoff(empties, target, f64(nodes - nodesBefore));
			reinforce(empties, column, candidates);
			record(keyAt(empties), reach, -reply, upper, nodes - nodesBefore);
			return -reply;
		}

		best = max(best, -reply);
		columns ^= 1 << column;
	}

	record(keyAt(empties), reach, lower, best, nodes - nodesBefore);
	return best;
}

/** A result of `target` or more is a lower bound on the score, and any other an upper bound. */
export function probe(target: i32): i32 {
	schedulePoll();
	return canWinAtOnce() ? winIn(1, root) : search(root, target);
}
